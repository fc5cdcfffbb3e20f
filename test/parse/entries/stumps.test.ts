import { expect, it } from "vitest";
import { inRelease } from "../support.js";

it.each([
  [
    "- Removed: `Kiln::Bellows` class\n  - It was unused since 2016",
    ["Kiln::Bellows class\nIt was unused since 2016"],
  ],
  ["- Deprecated: coal firing\n  - Use gas from now on", ["coal firing\nUse gas from now on"]],
  ["- **Breaking change** on gas kilns", ["Breaking change on gas kilns"]],
  ['- Seal "it" -> thanks @ada', ['Seal "it"']],
  ["- Add support for -> (#12)", ["Add support for ->"]],
  ["add: true\nremove: false", ["true remove: false"]],
  ["- Check __SIZEOF_POINTER__ first", ["Check __SIZEOF_POINTER__ first"]],
  ["fix: seal the door\nadd: a timer", ["seal the door", "a timer"]],
  ["- Seal it\n\n-> this is a breaking change", ["Seal it\n-> this is a breaking change"]],
  ["- Seal it.\n  [GitHub#1][Patch by Ann Lee]", ["Seal it. [Patch by Ann Lee]"]],
  ["- Check defined(__KERNEL__)", ["Check defined(__KERNEL__)"]],
])("%j keeps the words of its notes whole", (body, texts) => {
  expect(inRelease(body).entries.map(({ text }) => text)).toEqual(texts);
});
