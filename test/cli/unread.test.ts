import { expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";

const LOG = "## 2.0.0\n\n- Widen the door\n\n## 1.0.0\n\n- Add a door\n";
const FILES = {
  "CHANGELOG.md": LOG,
  "go.mod": "",
  ".chloggen/oil.yaml": "change_type: breaking\nnote: Drop oil\n",
  "api/api.gemspec": "",
  "api/CHANGELOG.md": LOG,
  "docs/CHANGELOG.pre-v1.0.0.md": LOG,
  "CHANGELOG.zh-CN.md": LOG,
  "UPGRADING.md": "Rename the door.\n",
};

it("names the changelogs and guides that it passed over, on standard error", async () => {
  const { status, stdout, stderr } = await runCli(["diff", "1.0.0", "2.0.0", "--json"], {
    cwd: tempFolder(FILES),
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).changes).toHaveLength(1);
  expect(stderr).toBe(
    "Did not read api/CHANGELOG.md, docs/CHANGELOG.pre-v1.0.0.md, .chloggen. Changelogs can be named with --input.\n" +
      "Read UPGRADING.md too: this report covers only the changelog.\n",
  );
});

it("says nothing of them if the inputs are named", async () => {
  const { stderr } = await runCli(["diff", "1.0.0", "2.0.0", "-i", "CHANGELOG.md"], {
    cwd: tempFolder(FILES),
  });
  expect(stderr).toBe("");
});
