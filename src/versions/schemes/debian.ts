import { BEFORE_END, type Part, type Scheme } from "../sort-key.js";

const VERSION =
  /^(?:(\d+):)?(\d+(?:\.\d+)*)((?:[~+a-z]|\.(?=dfsg|ds|[a-z].*-\d))[\w.+~]*)?(?:-(\d[\w.+~]*))?$/i;

/** As dpkg sorts them: a tilde before the end, and letters before other marks. */
function dpkgParts(text: string): Part[] {
  return (text.match(/\d+|./g) ?? []).map((run) => {
    if (run === "~") return BEFORE_END;
    if (/\d/.test(run)) return Number(run);
    return /[a-z]/i.test(run) ? run : `~${run}`;
  });
}

/** `epoch:upstream-revision`. A tilde makes a pre-release. */
export const debian: Scheme = {
  example:
    "1.0~rc1-1 1.0 1.0-1~bpo1 1.0-1 1.0-1ubuntu1 1.0-1+deb12u1 1.0-2 1.0-10 1.0+dfsg-1 1.0.dfsg-1 1.1 1:0.9",
  read(version) {
    const [, epoch = 0, numbers, rest = "", revision = ""] = VERSION.exec(version) ?? [];
    // Outside Debian, `1.0rc1` is a pre-release. A packager would write `1.0~rc1`.
    if (numbers === undefined || /^\.?(?:alpha|beta|rc|pre|dev|[ab]\d)/i.test(rest)) return undefined;
    return {
      epoch: Number(epoch),
      numbers: numbers.split(".").map(Number),
      phase: rest === "" ? 0 : rest.startsWith("~") ? -1 : 1,
      suffix: dpkgParts(rest),
      // dpkg puts a stable update before the revision that it rebuilds, but it mostly has all of that revision's changes.
      build: dpkgParts(revision.replace(/~(?=deb\d+u\d)/, "+")),
    };
  },
};

/** Whether one version is a stable update of the other. It may be uploaded before or after it, so only the changelog can order them. */
export function areUpdateAndBase(a: string, b: string): boolean {
  const [base, update] = a.length < b.length ? [a, b] : [b, a];
  return update.startsWith(`${base}~deb`);
}
