// This runs before the first paint, so that neither the wrong theme nor the wrong view flashes by.
// It is loaded as it is, not bundled, since a module would be deferred.
{
  const root = document.documentElement;
  const parameters = new URLSearchParams(location.search);
  root.toggleAttribute("data-scripted", true);
  root.toggleAttribute(
    "data-cl-searching",
    Boolean(parameters.get("q")?.trim()) || parameters.get("sort") === "version",
  );
  root.toggleAttribute("data-cl-asking", parameters.has("name") || parameters.has("to"));
  // A page that opens at an anchor, or where the reader left it, cannot do with guessed heights.
  const [visit] = performance.getEntriesByType("navigation");
  const opensAtTop = !location.hash && visit?.toJSON().type === "navigate";
  root.toggleAttribute("data-cl-unfinished", opensAtTop);
  // Nor can a jump. :has(:target) could say so in the styles, but would search the page in every frame.
  addEventListener("hashchange", () => {
    if (!root.hasAttribute("data-cl-unfinished")) return;
    root.removeAttribute("data-cl-unfinished");
    document.querySelector(":target")?.scrollIntoView();
  });
  try {
    const theme = localStorage.getItem("changelore-theme");
    if (theme && root.classList.contains("cl-document")) root.dataset.theme = theme;
  } catch {
    // Storage is switched off, so the system's theme stands.
  }
}
