import { expect, test } from "vitest";
import { findAdvisoryIds } from "../../src/util/advisory-ids.js";

test.each([
  ["Fix cve-2023-2728 (CVE-2023-2728).", ["CVE-2023-2728"]],
  ["[A leak](https://github.com/o/r/security/advisories/ghsa-QPPJ-fm5r-hxr3)", ["GHSA-qppj-fm5r-hxr3"]],
  [
    "_GO-2023-2102_, rustsec-2021-0145 and PYSEC-2021-9",
    ["GO-2023-2102", "RUSTSEC-2021-0145", "PYSEC-2021-9"],
  ],
  ["client-go-2023-0101, cargo-2023-0101, CVE-2023-12, GHSA-qppj-fm5r, GHSA-qppj-fm5r-hxr3x", []],
])("finds the advisory ids in %s", (text, ids) => {
  expect(findAdvisoryIds(text)).toEqual(ids);
});
