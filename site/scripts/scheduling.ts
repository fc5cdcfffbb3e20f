// Ways to let the browser paint and answer input in the middle of long work.

/** Work is cut into slices this long. The frame that shows a slice adds about as much again. */
const SLICE_MS = 20;

/** Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => resolve(nextTask())));
}

/** Returns a function to await between the steps of long work. It lets the browser run whenever a slice is used up. */
export function createYielder(): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE_MS) return;
    await nextTask();
    start = performance.now();
  };
}
