import type { Element } from "hast";
import type { Labels } from "../../view/labels.js";

/** GitHub's alerts, each with the class that gives its notice a colour. */
const ALERTS = [
  { name: "note", tone: "cl-info" },
  { name: "tip", tone: "cl-good" },
  { name: "important", tone: "cl-info" },
  { name: "warning", tone: "cl-urgent" },
  { name: "caution", tone: "cl-danger" },
] as const;

const MARK = /^\[!(\w+)\]\s*/;

/** Turns a quote that opens with `[!WARNING]` or the like into a notice. */
export function showAlert(quote: Element, labels: Labels): void {
  const paragraph = quote.children.find((child) => child.type === "element");
  const text = paragraph?.tagName === "p" ? paragraph.children[0] : undefined;
  if (!paragraph || text?.type !== "text") return;
  const written = MARK.exec(text.value)?.[1]?.toLowerCase();
  const alert = ALERTS.find(({ name }) => name === written);
  if (!alert) return;

  text.value = text.value.replace(MARK, "");
  const second = paragraph.children[1];
  if (text.value === "")
    paragraph.children.splice(0, second?.type === "element" && second.tagName === "br" ? 2 : 1);
  const title: Element = {
    type: "element",
    tagName: "p",
    properties: { className: ["cl-alert-title"] },
    children: [{ type: "text", value: labels.text(`page.alert.${alert.name}`) }],
  };
  quote.tagName = "div";
  quote.properties = { className: ["cl-notice", alert.tone] };
  quote.children = [
    title,
    ...quote.children.filter((child) => child !== paragraph || child.children.length > 0),
  ];
}
