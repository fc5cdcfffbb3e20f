import { versionNumbers } from "../../versions/version.js";
import type { History } from "../history.js";
import { type Message, message } from "./messages.js";
import type { Side } from "./sides.js";

export function crossesMajor({ release, other }: Side): boolean {
  const [one, another] = [release, other].map(({ version }) => versionNumbers(version)[0]);
  return one !== undefined && another !== undefined && one !== another;
}

/** Warns where a report without urgent notes could be taken for a safe upgrade. */
export function breakingNotices(history: History, to: Side): Message[] {
  const isMajor = crossesMajor(to);
  const notices = isMajor ? [message("crosses-major", { from: to.other.id, to: to.release.id })] : [];
  if (to.own.length === 0 || to.own.some((release) => release.marksBreaking)) return notices;
  const marksAny = history.releases.some((one) => one.package === to.release.package && one.marksBreaking);
  if (!marksAny) return [...notices, message("never-marks-breaking")];
  return isMajor ? [...notices, message("none-marked-breaking")] : notices;
}
