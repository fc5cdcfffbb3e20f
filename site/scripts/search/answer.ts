// The answer above the results, for a query that is just a PR, an advisory id, a module, a topic or a version.

import { answerInStore, identifyInStore } from "#lib/query/lookup/index.js";
import { ChangeloreError } from "#lib/util/errors.js";
import { type Content, type Html, html } from "#lib/view/html.js";
import { addresses, labels, store } from "../context.ts";
import { renderVerdict, viewOf } from "../lookup/views.ts";
import { loadReleases } from "../releases.ts";
import type { SearchState } from "./state.ts";

function box(label: string, name: Content, body: Content): Html {
  return html`<section class="cl-answer" aria-label="${labels.text("search.answer")}"><h2>${name} <span class="cl-badge">${label}</span></h2>${body}</section>`;
}

async function versionBox(id: string): Promise<Html> {
  const { link, releases } = await loadReleases();
  const upgrade =
    releases.length > 1 &&
    html`<a href="${addresses.page("compare", { from: id })}">${labels.text("search.upgradeFrom")}</a> <a href="${addresses.page("compare", { to: id })}">${labels.text("search.upgradeTo")}</a>`;
  return box(
    labels.text("search.release"),
    link(id),
    html`<p class="cl-row"><a href="${addresses.filter("version", id)}">${labels.text("search.itsNotes")}</a> ${upgrade}</p>`,
  );
}

/** A mistyped version must not take away the field in which to correct it. */
async function verdictOn(name: string, at: string): Promise<Content> {
  try {
    const answer = await answerInStore(store, name, { at });
    return renderVerdict(answer, viewOf(answer, await loadReleases()));
  } catch (error) {
    if (!(error instanceof ChangeloreError)) throw error;
    return html`<p class="cl-notice cl-urgent">${error.message}</p>`;
  }
}

export async function loadAnswer({ q, at }: SearchState): Promise<Content> {
  const identity = await identifyInStore(store, q);
  if (!identity) return "";
  if (identity.type === "version") return versionBox(identity.name);

  const [answer, releases, verdict] = await Promise.all([
    answerInStore(store, q),
    loadReleases(),
    verdictOn(q, at),
  ]);
  const { label, name, href, summary, question } = viewOf(answer, releases);
  const example = labels.text("search.example", { value: releases.releases[0]?.id ?? "" });
  const form = html`<form class="cl-row"><label for="cl-at">${question}</label><span><input id="cl-at" name="at" value="${at}" size="12" list="cl-versions" placeholder="${example}" autocomplete="off"> <button>${labels.text("search.check")}</button></span></form>`;
  return box(label, href ? html`<a href="${href}">${name}</a>` : name, [
    summary,
    releases.releases.length > 0 && form,
    verdict,
  ]);
}
