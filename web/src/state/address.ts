/** Where the user is, kept in step with the address bar and its history. */
import { signal } from "@preact/signals";
import { readLink, writeLink, type LinkFault, type Place } from "./link";
import type { Problem } from "./problem";
import { recall, remember } from "./storage";

/** Browsers ignore or refuse faster changes to the address. */
const WRITE_EVERY_MS = 350;
/** Edits that follow each other sooner are one step for Back. */
const PAUSE_MS = 2000;

const placeAt = (hash: string) => (hash.length > 1 ? readLink(hash) : undefined);

/** A reload may come before the address has caught up with the last keystroke. */
function latestHash() {
  const unwritten = recall("unwritten", "sessionStorage");
  const isOurs = Array.isArray(unwritten) && unwritten[0] === location.hash;
  return isOurs ? String(unwritten[1]) : location.hash;
}

/** Undefined on the first screen. */
export const place = signal<Place | LinkFault | undefined>(placeAt(latestHash()));

let timer = 0;
let lastEdit = -Infinity;

function forgetUnwritten() {
  clearTimeout(timer);
  timer = 0;
  remember("unwritten", null, "sessionStorage");
}

function catchUp() {
  forgetUnwritten();
  const now = place.peek();
  if (typeof now === "object") history.replaceState(null, "", writeLink(now));
}

export function go(to: Place | undefined) {
  if (timer) catchUp();
  lastEdit = -Infinity;
  history.pushState(null, "", to ? writeLink(to) : "#");
  place.value = to;
}

export function edit(problem: Problem) {
  const now = place.peek();
  const to = { problem, view: typeof now === "object" ? now.view : "" };
  if (performance.now() - lastEdit > PAUSE_MS) {
    go(to);
  } else {
    place.value = to;
    remember("unwritten", [location.hash, writeLink(to)], "sessionStorage");
    timer ||= window.setTimeout(catchUp, WRITE_EVERY_MS);
  }
  lastEdit = performance.now();
}

addEventListener("popstate", () => {
  forgetUnwritten();
  lastEdit = -Infinity;
  place.value = placeAt(location.hash);
});

if (latestHash() !== location.hash) catchUp();
