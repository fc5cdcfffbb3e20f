import { join } from "node:path";
import { generateManifests } from "../generate/manifests.js";
import { type Contender, type Row, timeWarm } from "../harness.js";

export const row: Row = {
  title: "a report on a folder of manifests, beside the same report without them; inputs unchanged",
  prepare(setting) {
    const report = ["diff", "1.24.3", "1.27.2", "--input", setting.input];
    timeWarm(report, setting);
    const withManifests = (count: number): Contender => {
      const folder = generateManifests(join(setting.scratch, `manifests-${count}`), count);
      return { name: `${count} manifests`, run: () => timeWarm([...report, "--uses", folder], setting) };
    };
    return [
      { name: "no --uses", run: () => timeWarm(report, setting) },
      ...[1000, 10_000].map(withManifests),
    ];
  },
};
