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
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const left = recall("left", "sessionStorage");
  remember("left", null, "sessionStorage");
  return load?.type === "reload" && typeof left === "string" ? left : location.hash;
}

const openedAt = latestHash();

/** Undefined on the first screen. */
export const place = signal<Place | LinkFault | undefined>(placeAt(openedAt));

let timer = 0;
let lastEdit = -Infinity;

function currentHash() {
  const now = place.peek();
  return typeof now === "object" ? writeLink(now) : location.hash || "#";
}

function write(method: "pushState" | "replaceState", hash: string) {
  try {
    history[method](null, "", hash);
  } catch {
    // The address is too long for this browser, or changes too often. The page carries on.
  }
}

function stopTimer() {
  clearTimeout(timer);
  timer = 0;
}

function catchUp() {
  stopTimer();
  write("replaceState", currentHash());
}

export function go(to: Place | undefined) {
  if (timer) catchUp();
  lastEdit = -Infinity;
  const hash = to ? writeLink(to) : "#";
  write(hash === currentHash() ? "replaceState" : "pushState", hash);
  place.value = to;
}

export function edit(problem: Problem) {
  const now = place.peek();
  const to = { problem, view: typeof now === "object" ? now.view : "" };
  if (performance.now() - lastEdit > PAUSE_MS) {
    go(to);
  } else {
    place.value = to;
    timer ||= window.setTimeout(catchUp, WRITE_EVERY_MS);
  }
  lastEdit = performance.now();
}

addEventListener("popstate", () => {
  stopTimer();
  lastEdit = -Infinity;
  place.value = placeAt(location.hash);
});

addEventListener("pagehide", () => remember("left", currentHash(), "sessionStorage"));

if (openedAt !== location.hash) write("replaceState", openedAt);
