/** Feeds requests to one worker, in order.
 *
 * A page opened from a file cannot share memory with its worker, so a running job cannot be told
 * to stop. The worker is replaced instead. */
import { computed, signal } from "@preact/signals";
import gzipInBase64 from "virtual:library";
import { say } from "../state/settings";
import type { Output, Progress, Reply, Request, Setup } from "./messages";
import { Failure } from "./reports";
import SolverWorker from "./worker?worker&inline";

interface Job {
  request: Request;
  resolve: (output: Output) => void;
  reject: (failure: Failure) => void;
}

/** An unwanted job gets this long to end by itself, which keeps the session's tables. */
const GRACE_MS = 60;
const SLOW_MS = 300;
const PAST_LIMIT = 3;

const deviceGigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
const setup: Setup = { gzipInBase64, mebibytes: Math.min(1024, 256 * deviceGigabytes) };

/** Set while a job has run long enough to be noticed. */
export const slowJob = signal<Progress | undefined>();

export const isSlow = computed(() => slowJob.value !== undefined);

let workerIsReady = false;
let worker = startWorker();
let waiting: Job[] = [];
let running: Job | undefined;
let slowTimer = 0;

function startWorker() {
  const fresh = new SolverWorker();
  fresh.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (fresh === worker) receive(data);
  };
  fresh.onerror = (event) => {
    if (fresh === worker) receive({ crash: event.message });
  };
  workerIsReady = false;
  fresh.postMessage(setup);
  return fresh;
}

function replaceWorker() {
  worker.terminate();
  worker = startWorker();
}

function startNext() {
  clearTimeout(slowTimer);
  slowJob.value = undefined;
  running = waiting.shift();
  if (!running) return;
  worker.postMessage(running.request);
  slowTimer = window.setTimeout(() => (slowJob.value = { done: 0, total: 0, text: "" }), SLOW_MS);
}

function receive(reply: Reply) {
  if ("ready" in reply) {
    workerIsReady = true;
    return;
  }
  if (!running) return;
  if ("progress" in reply) {
    if (slowJob.peek()) slowJob.value = reply.progress;
    return;
  }
  if ("output" in reply) running.resolve(reply.output);
  else running.reject(crashed(reply.crash));
  // WebAssembly never gives memory back, so a job that met a limit takes its worker with it.
  if ("crash" in reply || reply.output.status === PAST_LIMIT) replaceWorker();
  startNext();
}

const crashed = (cause: string) =>
  new Failure({
    kind: "crash",
    message: say(
      `The browser could not run the solver (${cause}). A newer browser may help.`,
      `浏览器无法完成计算（${cause}）。可以换一个新版浏览器试试。`,
    ),
  });

const stopped = () => new Failure({ kind: "cancelled", message: say("Stopped.", "已停止。") });

/** A worker that is still starting is spared, or typing on a slow phone would never let one start. */
function endAfterGrace(job: Job) {
  const hasBegun = workerIsReady;
  setTimeout(() => {
    if (running !== job) return;
    if (hasBegun) {
      replaceWorker();
      startNext();
    } else {
      endAfterGrace(job);
    }
  }, GRACE_MS);
}

function abandon(job: Job) {
  job.reject(stopped());
  waiting = waiting.filter((other) => other !== job);
  if (running === job) endAfterGrace(job);
}

export function stopAll() {
  for (const job of [...waiting, running]) if (job) abandon(job);
}

export function enqueue(request: Request, unwanted?: AbortSignal) {
  return new Promise<Output>((resolve, reject) => {
    const job = { request, resolve, reject };
    unwanted?.addEventListener("abort", () => abandon(job));
    waiting.push(job);
    if (!running) startNext();
  });
}
