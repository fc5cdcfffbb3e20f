import { join } from "node:path";
import { expect, it } from "vitest";
import { OUTPUT_RECORD } from "../../src/formats/names.js";
import { changeOutOfSight } from "../../src/io/output/stand-in.js";
import { readFiles, tempFolder, writeFiles } from "../support/cli.js";

it("keeps what another program writes into the folder while it is being changed", async () => {
  const parent = tempFolder({ "dist/index.html": "old", [`dist/${OUTPUT_RECORD}`]: "{}" });
  const folder = join(parent, "dist");
  await changeOutOfSight(folder, (aside) => {
    writeFiles(aside, { "new.html": "new" });
    writeFiles(folder, { CNAME: "example.com", ".well-known/key": "key" });
  });
  expect(readFiles(parent)).toEqual({
    [`dist/${OUTPUT_RECORD}`]: "{}",
    "dist/index.html": "old",
    "dist/new.html": "new",
    "dist/CNAME": "example.com",
    "dist/.well-known/key": "key",
  });
});
