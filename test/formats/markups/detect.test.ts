import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../../src/inputs/index.js";
import { readFiles, runCli, tempFolder } from "../../support/cli.js";
import { formatOf, outline } from "./read.js";

const SAMPLES = {
  rst: "1.0.0\n~~~~~\n\n- Seal the door (:pr:`1`)\n",
  debian:
    "kiln (1.0.0) unstable; urgency=low\n\n  * Seal the door\n\n -- A <a@b.c>  Tue, 14 May 2024 10:12:00 +0000\n",
  cpan: "Revision history for Kiln-Door\n\n1.0.0 2024-05-14\n    - Seal the door\n",
  "plain-text": "Changes in 1.0.0\n\n o Seal the door\n",
};

describe.each(Object.entries(SAMPLES))("%s", (format, text) => {
  it.each(["CHANGES", "CHANGES.txt", "stdin"])("is known by its content in %s", (name) => {
    expect(formatOf(name, text)).toBe(format);
  });

  it("is read the same with Windows' line ends and trailing spaces", () => {
    expect(outline("CHANGES", `\uFEFF${text.replaceAll("\n", " \r\n")}`)).toEqual(outline("CHANGES", text));
  });

  it("is not written into by release", () => {
    const files = { CHANGES: text, "changelog.d/a.md": "---\nkind: bug\n---\nOil the hinge\n" };
    const cwd = tempFolder(files);
    const { status, stderr } = runCli(["release", "1.1.0"], { cwd });
    expect([status, readFiles(cwd)]).toEqual([2, files]);
    expect(stderr).toContain("writes only Markdown");
  });
});

it.each([
  ["CHANGELOG", ""],
  ["CHANGELOG", "# Changelog\n"],
  ["CHANGELOG.txt", "## 1.0.0\n\n- Include <stdio.h>\n"],
  ["CHANGES", "1.0.0\n-----\n\n- Seal the `door`\n"],
  ["CHANGES", "v1.0.0 - May 4, 2024\n\n* Seal the door ([#1](https://example.org/1))\n"],
  ["CHANGELOG.md", "Changes in 1.0.0\n\n* Seal the door\n"],
  ["CHANGELOG.rst", "## 1.0.0\n\n- Seal the door\n"],
])("%s stays Markdown when it holds %j", (name, text) => {
  expect(formatOf(name, text)).toBe("markdown");
});

it("lets no gate pass over a release whose notes are in an included file", () => {
  const cwd = tempFolder({
    "CHANGES.rst": `1.1.0\n~~~~~\n\n- A gauge\n\n.. include:: more.rst\n\n${SAMPLES.rst}`,
  });
  const { status, stdout } = runCli(["diff", "1.0.0", "1.1.0", "--fail-on", "action-required"], { cwd });
  expect(status).toBe(2);
  expect(stdout).toContain("CHANGES.rst:6");
});

it("takes underlined titles for plain text if Markdown would lose words", () => {
  expect(formatOf("CHANGES", "1.0.0\n-----\n\n- Include <stdio.h>\n")).toBe("plain-text");
});

it.each([
  [{ "debian/changelog": SAMPLES.debian }, "debian/changelog"],
  [{ "debian/changelog": SAMPLES.debian, NEWS: SAMPLES["plain-text"] }, "NEWS"],
  [{ ChangeLog: "2016-01-08  A  <a@b.c>\n\n\t* a.c: Tidy.\n", NEWS: SAMPLES["plain-text"] }, "NEWS"],
  [{ "00-RELEASENOTES": SAMPLES["plain-text"] }, "00-RELEASENOTES"],
])("of %j, discovers %s", async (files, name) => {
  const { entries } = await loadCatalog({ cwd: tempFolder(files), cache: false });
  expect(entries.map(({ source }) => source.file)).toEqual([name]);
});
