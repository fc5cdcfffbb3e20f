import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bullet, createNoteWriter, type Note } from "./notes.js";
import { createRandom, times } from "./random.js";
import { changelogText, type Release } from "./release.js";

const SEED = 20_140_606;

/** About the size of Kubernetes' changelogs: 545 releases, 20,000 entries and 10,000 distinct notes. */
export const LINES = 25;
const RELEASES = 545;
const PRERELEASES = ["alpha.1", "alpha.2", "alpha.3", "beta.0", "rc.0"];
/** Of each line. They stand in a pre-release and again in x.y.0. */
const NOTES_OF_A_MINOR = 320;
/** Of each line's patches. As many again are cherry-picks from the next line. */
const NOTES_OF_PATCHES = 80;

/** One of `count` nearly equal parts of a list. */
function share<T>(items: readonly T[], index: number, count: number): T[] {
  return items.filter((_, place) => place % count === index);
}

function releasesOfLine(minor: number, notes: Note[], fixes: Note[]): Release[] {
  const count = Math.floor((minor * RELEASES) / LINES) - Math.floor(((minor - 1) * RELEASES) / LINES);
  const patches = count - PRERELEASES.length - 1;
  const earlier = `1.${minor - 1}.0`;
  return [
    ...PRERELEASES.map((label, index) => ({
      version: `1.${minor}.0-${label}`,
      base: index === 0 ? earlier : `1.${minor}.0-${PRERELEASES[index - 1]}`,
      notes: share(notes, index, PRERELEASES.length),
    })),
    { version: `1.${minor}.0`, base: earlier, notes },
    ...times(patches, (index) => ({
      version: `1.${minor}.${index + 1}`,
      base: `1.${minor}.${index}`,
      notes: share(fixes, index, patches),
    })),
  ];
}

/**
 * Writes made-up changelogs, `scale` times as large as Kubernetes', for the lines from 1.1 to 1.(25 × scale).
 * They are the same at every call. Returns the folder.
 */
export function generateChangelogs(folder: string, scale: number): string {
  mkdirSync(folder, { recursive: true });
  const random = createRandom(SEED);
  const newNote = createNoteWriter(random);
  let notes = times(NOTES_OF_A_MINOR, newNote);
  for (let minor = 1; minor <= LINES * scale; minor++) {
    const next = times(NOTES_OF_A_MINOR, newNote);
    const picks = next.slice(0, NOTES_OF_PATCHES).map((note) => ({ ...note, pr: note.pr + 1 }));
    const releases = releasesOfLine(minor, notes, [...times(NOTES_OF_PATCHES, newNote), ...picks]);
    writeFileSync(join(folder, `CHANGELOG-1.${minor}.md`), changelogText(releases, random));
    notes = next;
  }
  return folder;
}

/** Writes an ordinary project's changelog, with eight notes in each release. Returns the folder. */
export function generateSmallChangelog(folder: string, releases: number): string {
  mkdirSync(folder, { recursive: true });
  const newNote = createNoteWriter(createRandom(SEED));
  const list = (): string =>
    times(4, newNote)
      .map(({ words, pr }) => `- ${words} (#${pr})`)
      .join("\n");
  const texts = times(
    releases,
    (age) => `## 1.${releases - age}.0\n\n### Added\n\n${list()}\n\n### Fixed\n\n${list()}\n`,
  );
  writeFileSync(join(folder, "CHANGELOG.md"), `# Changelog\n\n${texts.join("\n")}`);
  return folder;
}

/** Writes a changelog whose one release is one list. Returns the folder. */
export function generateList(folder: string, bullets: number): string {
  mkdirSync(folder, { recursive: true });
  const list = times(bullets, createNoteWriter(createRandom(SEED))).map(bullet);
  writeFileSync(join(folder, "CHANGELOG.md"), `# v1.0.0\n\n${list.join("\n")}\n`);
  return folder;
}

/** Writes pending notes, a file for each, into `changelog.d` in the folder. Returns `changelog.d`. */
export function generateFragments(folder: string, count: number): string {
  const fragments = join(folder, "changelog.d");
  mkdirSync(fragments, { recursive: true });
  for (const { words, pr, author } of times(count, createNoteWriter(createRandom(SEED)))) {
    writeFileSync(
      join(fragments, `${pr}.md`),
      `---\nkind: bug\npr: ${pr}\nauthor: ${author}\n---\n\n${words}\n`,
    );
  }
  return fragments;
}
