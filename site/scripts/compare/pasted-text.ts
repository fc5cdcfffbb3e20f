import { addresses } from "../context.ts";

/**
 * Puts back what was pasted before a reload, and keeps it from now on. Manifests may hold secrets, so it is kept
 * for this tab only. Storage can be switched off or too small; the page then works without remembering.
 */
export function keepPastedText(field: HTMLTextAreaElement): void {
  const key = `changelore-pasted ${addresses.page("")}`;
  try {
    field.value ||= sessionStorage.getItem(key) ?? "";
  } catch {}
  field.addEventListener("input", () => {
    try {
      // If the new text does not fit, a reload must not bring back the old one.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, field.value);
    } catch {}
  });
}
