import { editableCopy } from "../edit.js";
import { type Contender, type Row, type Sample, timeCold, timeWarm } from "../harness.js";

export const row: Row = {
  title: "later runs, beside a first export",
  prepare(setting) {
    const { folder: copy, addNote } = editableCopy(setting);
    const warm = (...args: string[]): Sample => timeWarm([...args, "--input", copy], setting);

    /** The first run after an edit may have an index to build. `diff` and `show` share theirs. */
    function twice(...args: string[]): Contender[] {
      return ["first", "again"].map((when) => ({ name: `${args[0]}, ${when}`, run: () => warm(...args) }));
    }

    function afterEdit(): Sample {
      addNote();
      return warm("export");
    }

    return [
      { name: "export, empty cache", run: () => timeCold(["export", copy], setting) },
      { name: "export, one file edited", run: afterEdit },
      { name: "export, unchanged", run: () => warm("export") },
      ...twice("search", "volume"),
      ...twice("diff", "1.24.3", "1.27.2"),
      { name: "show", run: () => warm("show", "CVE-2021-25741") },
    ];
  },
};
