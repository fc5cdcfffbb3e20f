import { ChangeloreError } from "#lib/util/errors.js";
import { labels } from "../context.ts";

const UNKNOWN_VERSION = /^Unknown version "(.*)"\. The nearest is (\S+)\.$/;

/** Throws an error again. The one that readers meet, a mistyped version, is put into the site's language. */
export function inSiteLanguage(error: unknown): never {
  const [, typed, nearest] = (error instanceof ChangeloreError && UNKNOWN_VERSION.exec(error.message)) || [];
  throw typed && nearest
    ? new ChangeloreError(labels.text("answer.unknownVersion", { typed, nearest }))
    : error;
}
