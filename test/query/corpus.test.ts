import { readdirSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { englishLabels } from "../../src/cli/output/english.js";
import { unlinkCatalog } from "../../src/formats/catalog-unlink.js";
import { linkCatalog } from "../../src/link/index.js";
import type { Catalog } from "../../src/model/index.js";
import { parseFile } from "../../src/parse/index.js";
import { answerFiles } from "../../src/query/build/answers/files.js";
import { judgeGates } from "../../src/query/diff/gate.js";
import { diffInStore } from "../../src/query/diff/index.js";
import { diffReleases, lookUp } from "../../src/query/index.js";
import { memoryStore } from "../../src/query/store.js";
import { reportMarkdown } from "../../src/view/report/markdown.js";
import { describeWithCorpus, readShared, shared } from "../support/shared.js";
import { API_REMOVALS } from "./diff/api-removals.js";
import { weighing } from "./weighing.js";

const numbersOf = (notes) => notes.flatMap((note) => note.prs.map((pr) => pr.number));
const idsOf = (advisories) => advisories.map((advisory) => advisory.id);

describeWithCorpus("Kubernetes", () => {
  let catalog: Catalog;
  beforeAll(() => {
    const names = readdirSync(shared("corpus/kubernetes"));
    catalog = linkCatalog(names.map((file) => parseFile(readShared(`corpus/kubernetes/${file}`), { file })));
  });

  const CHECKS = {
    async backport({ prs, versions }) {
      for (const pr of prs) {
        const { notes, firstReleases } = await lookUp(catalog, pr);
        expect(numbersOf(notes)).toEqual(expect.arrayContaining(prs));
        expect(firstReleases.map((first) => first.release)).toEqual(versions);
      }
    },
    async "not-backport"({ prs }) {
      for (const pr of prs) {
        const { notes } = await lookUp(catalog, pr);
        expect(numbersOf(notes).filter((number) => number !== pr && prs.includes(number))).toEqual([]);
      }
    },
    async cve({ id, fixedIn }) {
      expect((await lookUp(catalog, id)).fixedIn).toEqual(fixedIn);
    },
    async dependency({ name, at, version, setIn }) {
      expect(await lookUp(catalog, name, { at })).toMatchObject({ version, evidence: { release: setIn } });
    },
    async gate(fact) {
      const { timeline } = await lookUp(catalog, fact.name);
      for (const stage of fact.spelledOut) {
        const lines = timeline
          .filter((step) => step.stage === stage)
          .map((step) => step.release.match(/^\d+\.\d+/)[0]);
        expect([...new Set(lines)], `${fact.name} ${stage}`).toEqual([fact[stage]]);
      }
    },
  };

  it.each(Object.keys(CHECKS))("holds every %s fact", async (kind) => {
    const facts = JSON.parse(readShared("expected/facts.json")).filter((fact) => fact.kind === kind);
    expect(facts.length).toBeGreaterThan(0);
    for (const fact of facts) await CHECKS[kind](fact);
  });

  it("reports an upgrade over three lines", async () => {
    const { changes, advisories, gaps } = await diffReleases(catalog, "1.24.3", "1.27.2");
    const listed = new Set(numbersOf(changes));
    const wanted = numbersOf(catalog.entries.filter(({ release }) => /^1\.(26\.0|27\.[0-2])$/.test(release)));
    expect(wanted.filter((number) => listed.has(number)).length / wanted.length).toBeGreaterThanOrEqual(0.99);
    expect(new Set(changes.map((note) => note.change)).size).toBe(changes.length);
    expect(listed.has(109624)).toBe(false);
    expect(idsOf(advisories.fixed)).toEqual(
      expect.arrayContaining(["CVE-2022-3172", "CVE-2022-3162", "CVE-2021-25749"]),
    );
    expect(idsOf(advisories.open)).toContain("CVE-2023-2728");
    expect(gaps).toEqual([]);
  });

  it("warns of a CVE that comes back", async () => {
    const { advisories } = await diffReleases(catalog, "1.24.15", "1.25.0");
    expect(advisories.introduced.find(({ id }) => id === "CVE-2023-2728").fixedOnLine).toBe("1.25.11");
  });

  it("reports the release that lists no dependencies", async () => {
    expect((await diffReleases(catalog, "1.17.0", "1.19.0")).gaps).toContain(
      "No dependency changes are listed for 1.18.0.",
    );
  });

  /** The report on the step into a line, for one file. */
  const stepInto = (line, text, lifecycle = []) =>
    diffReleases(catalog, `1.${line.slice(2) - 1}.3`, `${line}.0`, { uses: [text], lifecycle });
  const outcomeOf = (report) => judgeGates(report, ["removal"]).outcome;

  it.each(API_REMOVALS)(
    "%s stops a manifest of %s, and not its replacement",
    async (line, old, stable, kinds) => {
      for (const kind of kinds.split(" ")) {
        const manifest = (apiVersion) => `apiVersion: ${apiVersion}\nkind: ${kind}\n`;
        expect(outcomeOf(await stepInto(line, manifest(old)))).toBe("tripped");
        expect(outcomeOf(await stepInto(line, manifest(stable || old.replace(/beta\d$/, ""))))).toBe("clear");
        const table = `deprecated-versions: [{version: ${old}, kind: ${kind}, removed-in: v${line}.0, component: k8s}]`;
        expect((await stepInto(line, manifest(old), [table])).uses).toMatchObject([{ status: "removed" }]);
      }
    },
  );

  it.each([
    ["1.19", "kube-apiserver --basic-auth-file=users.csv", "removed"],
    ["1.22", "kubelet --chaos-chance=0", "removed"],
    ["1.22", "apiVersion: v1\nkind: Service\nspec:\n  topologyKeys: []", "removed"],
    ["1.24", "kubelet --network-plugin=cni", "removed"],
    ["1.24", "kube-apiserver --port=0", "removed"],
    ["1.24", "containers:\n- image: shop\n  args: [--port=8080]", "clear"],
    ["1.24", "nodeSelector:\n  node-role.kubernetes.io/master: ''", "removed"],
    ["1.26", "volumes:\n- cinder:\n    volumeID: a", "removed"],
    ["1.26", "volumes:\n- glusterfs:\n    path: a", "removed"],
    ["1.26", "kubelet --logtostderr", "unknown"],
    ["1.26", "kubelet --max-pods=50", "clear"],
    ["1.25", "apiVersion: kubeadm.k8s.io/v1beta3\nkind: ClusterConfiguration\nclusterName: a", "clear"],
    ["1.27", "kubelet --container-runtime=remote", "removed"],
    ["1.27", "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration", "removed"],
    ["1.27", "featureGates:\n  EphemeralContainers: true", "removed"],
  ])("in %s, %j is %s", async (line, text, status) => {
    expect((await stepInto(line, text)).uses[0].status).toBe(status);
  });

  it("plans an upgrade line by line", async () => {
    const { steps, changes } = await diffReleases(catalog, "1.24.3", "1.27.2");
    expect(steps.map(({ release }) => release)).toEqual(["1.25.0", "1.26.0", "1.27.0"]);
    const tasks = changes.filter(({ change }) => steps.some((step) => step.changes.includes(change)));
    expect(numbersOf(tasks)).toEqual(expect.arrayContaining([109798, 110327, 116299]));
  });

  const siteStore = () => memoryStore(answerFiles(catalog, { html: (entry) => `<p>${entry.markdown}</p>` }));

  it("reads little for a report on one patch release", async () => {
    const store = weighing(siteStore());
    await diffInStore(store, "1.27.1", "1.27.2");
    expect(store.bytes()).toBeLessThan(60_000);
  });

  it.each([
    ["1.24.15", "1.25.0-rc.0", []],
    ["1.22.9", "1.19.0", []],
    ["1.19.16", "1.25.0", ["--port --feature-gates=CSIMigration=true policy/v1beta1"]],
  ])("words the report from %s to %s alike from the site's brief notes", async (from, to, uses) => {
    const whole = await diffReleases(catalog, from, to, { uses });
    expect(whole.changes.length + whole.missing.length).toBeGreaterThan(10);
    const brief = await diffInStore(siteStore(), from, to, { uses });
    expect(reportMarkdown(brief, englishLabels())).toBe(reportMarkdown(whole, englishLabels()));
  });

  it("links again from its export to the same bytes", () => {
    expect(JSON.stringify(linkCatalog(unlinkCatalog(catalog))) === JSON.stringify(catalog)).toBe(true);
  });
});
