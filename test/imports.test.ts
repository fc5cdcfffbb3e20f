import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { checkout } from "./support/cli.js";

/** The folders of src/. Each may import only those before it. docs/architecture.md has the same list. */
const LAYERS =
  "util model versions dialects markdown meaning parse formats link query check view render io config inputs release astro cli".split(
    " ",
  );
const IN_BROWSER = ["util", "model", "versions", "dialects", "meaning", "query", "view", "site"];
const BROWSER_PACKAGES = ["stemmer"];
/** Modules that reach the disk, the network or other programs. */
const IO_MODULES =
  /^(?:node:(?:fs|child_process|https?|net|tls)\b|tinyglobby|write-file-atomic|proper-lockfile|sirv|signal-exit)/;
const MAX_FILES_IN_FOLDER = 20;

const read = (file) => readFileSync(posix.join(checkout, file), "utf8");
const filesIn = (folder) =>
  readdirSync(posix.join(checkout, folder), { recursive: true })
    // `astro check` leaves generated folders in site/.
    .filter((file) => /\.(?:ts|astro)$/.test(file) && !/^(?:\.astro|node_modules)\b/.test(file))
    .map((file) => `${folder}/${file}`);
const partOf = (file) => (file.startsWith("site/") ? "site" : file.split("/")[1]);

/** The source file that an import means; undefined for a package. */
function targetOf(specifier, file) {
  if (!/^[.#]/.test(specifier)) return undefined;
  if (specifier === "#changelore/styles") return "site/styles/index.css";
  const path = specifier.startsWith("#") ? specifier.slice(1) : posix.join(file, "..", specifier);
  return path.replace(/^lib\//, "src/").replace(/\.js$/, ".ts");
}

/** A file's imports, with `when` it needs each: only for types, at its start, or later. */
function importsOf(file) {
  const text = read(file);
  const code = file.endsWith(".astro") ? (/^---\n(.*?)\n---/s.exec(text)?.[1] ?? "") : text;
  const found = [];
  const add = (specifier, when) => found.push({ file, specifier, when, target: targetOf(specifier, file) });
  const visit = (node) => {
    if ((ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier) {
      add(node.moduleSpecifier.text, node.isTypeOnly || node.importClause?.isTypeOnly ? "types" : "start");
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      if (ts.isStringLiteral(node.arguments[0])) add(node.arguments[0].text, "later");
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest));
  return found;
}

/** Every import that is loaded along with these files. */
function loadedWith(files) {
  const reached = new Set(files);
  const loaded = [];
  for (const file of reached) {
    for (const found of importsOf(file).filter(({ when }) => when === "start")) {
      loaded.push(found);
      if (found.target?.endsWith(".ts")) reached.add(found.target);
    }
  }
  return loaded;
}

function pointsUp({ file, target }) {
  if (!target) return true;
  const [from, to] = [partOf(file), partOf(target)];
  if (from === "site") return to === "site" || LAYERS.indexOf(to) <= LAYERS.indexOf("render");
  return LAYERS.includes(to) && LAYERS.indexOf(to) <= LAYERS.indexOf(from);
}

/** Chains of imports that lead back to their first file. Imports of types count too. */
function circlesIn(imports) {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (done.has(file)) return;
    done.add(file);
    for (const found of imports)
      if (found.file === file && found.target) visit(found.target, [...path, file]);
  };
  for (const { file } of imports) visit(file, []);
  return circles;
}

const named = (imports) => imports.map(({ file, specifier }) => `${file} imports ${specifier}`);
const packagesOf = (imports) => imports.filter(({ target, specifier }) => !target && !isBuiltin(specifier));

describe("imports", () => {
  const all = [...filesIn("src"), ...filesIn("site")]
    // The files at the top of src/ are the library, which joins the parts.
    .filter((file) => posix.dirname(file) !== "src")
    .flatMap(importsOf);

  it("flow one way between the folders", () => {
    expect(all.length).toBeGreaterThan(100);
    expect(named(all.filter((found) => !pointsUp(found)))).toEqual([]);
  });

  it("never form a circle", () => {
    expect(circlesIn(all)).toEqual([]);
  });

  it("reach the disk and the network only from io", () => {
    const outside = all.filter(({ file, when }) => partOf(file) !== "io" && when !== "types");
    expect(named(outside.filter(({ specifier }) => IO_MODULES.test(specifier)))).toEqual([]);
  });

  it("keep the planning of a release pure", () => {
    const planning = all.filter(
      ({ file, when }) => /^src\/release\/(?:plan|style)\//.test(file) && when !== "types",
    );
    expect(
      named(planning.filter(({ target = "" }) => /^src\/(?:io|config|inputs|release\/apply)\//.test(target))),
    ).toEqual([]);
  });

  it("name only packages that are installed with changelore", () => {
    // A Starlight site brings its own Starlight, and no other site loads the layout that needs it.
    const dependencies = { ...JSON.parse(read("package.json")).dependencies, "@astrojs/starlight": "*" };
    const isDeclared = ({ specifier }) =>
      specifier.includes(":") || /^(?:@[^/]+\/)?[^/]+/.exec(specifier)[0] in dependencies;
    expect(named(packagesOf(all).filter((found) => found.when !== "types" && !isDeclared(found)))).toEqual(
      [],
    );
  });

  it("bring no parser, schema or renderer into the browser", () => {
    const loaded = loadedWith(filesIn("site/scripts"));
    const isLight = ({ target, specifier }) =>
      target ? IN_BROWSER.includes(partOf(target)) : BROWSER_PACKAGES.includes(specifier);
    expect(named(loaded.filter((found) => !isLight(found)))).toEqual([]);
  });

  it("leave every heavy package until a command needs it", () => {
    const atStart = packagesOf(loadedWith(["src/cli/main.ts", "src/inputs/index.ts"]));
    expect(named(atStart.filter(({ specifier }) => specifier !== "commander"))).toEqual([]);
  });
});

describe("folders", () => {
  it("are those that docs/architecture.md lists, in its order", () => {
    const listed = [...read("docs/architecture.md").matchAll(/^\| `src\/(\w+)` \|/gm)].map(
      ([, name]) => name,
    );
    expect(listed).toEqual(LAYERS);
  });

  it(`hold at most ${MAX_FILES_IN_FOLDER} files side by side`, () => {
    const folders = ["src", "site", "test"].flatMap(filesIn).map((file) => posix.dirname(file));
    const isCrowded = (folder) => folders.filter((other) => other === folder).length > MAX_FILES_IN_FOLDER;
    expect([...new Set(folders)].filter(isCrowded)).toEqual([]);
  });
});
