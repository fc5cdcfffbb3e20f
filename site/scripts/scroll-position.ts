// A page that a script draws is still short when the browser would scroll back to where the reader was.
const keyOfPage = (): string => `changelore-place ${location.pathname}${location.search}`;

function placeBefore(): number {
  const [visit] = performance.getEntriesByType("navigation");
  try {
    return visit?.toJSON().type === "navigate" ? 0 : Number(sessionStorage.getItem(keyOfPage()));
  } catch {
    return 0;
  }
}

let pending = placeBefore();

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(keyOfPage(), String(scrollY));
  } catch {}
});
// A reader who has begun to move or type is not to be sent elsewhere.
for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      pending = 0;
    },
    { once: true, passive: true },
  );
}

/** After a reload or the back button, scrolls to where the reader left the page, once. Says whether it did. */
export function returnToPlace(): boolean {
  const top = pending;
  pending = 0;
  if (top > 0) scrollTo(0, top);
  return top > 0;
}
