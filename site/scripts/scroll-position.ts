// Restores the scroll position. The browser cannot, because it tries before our script has drawn the results.
const keyOfPage = (): string => `changelore-place ${location.pathname}${location.search}`;

function savedPosition(): number {
  const [visit] = performance.getEntriesByType("navigation");
  try {
    return visit?.toJSON().type === "navigate" ? 0 : Number(sessionStorage.getItem(keyOfPage()));
  } catch {
    return 0;
  }
}

let pending = savedPosition();

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(keyOfPage(), String(scrollY));
  } catch {}
});
// A reader who has begun to move or type must not be scrolled away.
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
export function restoreScrollPosition(): boolean {
  const top = pending;
  pending = 0;
  if (top > 0) scrollTo(0, top);
  return top > 0;
}
