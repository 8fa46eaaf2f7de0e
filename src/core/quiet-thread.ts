// Lets the host's work go first. React renders in slices of 5 ms, and any update of ours between two
// slices would make it start a Suspense boundary or a transition again.

/** The thread is quiet if a message to itself arrives within this time. */
const QUIET_MS = 2;

/**
 * On a thread that stays busy, waiting and working take turns, which end after these times and then
 * repeat. Our work goes on, and a render of up to 8 s still finishes.
 */
const TURN_ENDS_MS = [1000, 2000, 4000, 8000, 16_000, 32_000];

const waiting = new Set<() => void>();
let busySinceMs: number | undefined;

function mayWork(sentMs: number): boolean {
  const nowMs = performance.now();
  busySinceMs = nowMs - sentMs > QUIET_MS ? (busySinceMs ?? sentMs) : undefined;
  if (busySinceMs === undefined) return true;
  const busyMs = (nowMs - busySinceMs) % TURN_ENDS_MS.at(-1)!;
  return TURN_ENDS_MS.findIndex((endMs) => busyMs < endMs) % 2 === 1;
}

/** Calls a function in a later task, once no other work is waiting for the thread. */
export function whenQuiet(callback: () => void): void {
  waiting.add(callback);
  const sentMs = performance.now();
  inNextTask(() => {
    if (!waiting.has(callback)) return;
    if (!mayWork(sentMs)) return whenQuiet(callback);
    // All callbacks run together, so that none of them mistakes another for the host's work.
    for (const each of [...waiting]) if (waiting.delete(each)) each();
  });
}

let channel: MessageChannel | undefined;
const receivers: (() => void)[] = [];

/** Queues a task as React does: with `setImmediate` in Node, and with a message in browsers. */
function inNextTask(callback: () => void): unknown {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  if (setImmediate) return setImmediate(callback);
  // Jest's jsdom has only timers.
  if (typeof MessageChannel === "undefined") return setTimeout(callback);
  channel ??= new MessageChannel();
  channel.port1.onmessage ??= () => receivers.shift()!();
  receivers.push(callback);
  channel.port2.postMessage(0);
}
