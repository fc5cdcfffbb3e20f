import type { Advisory, Entry, Release } from "../../../model/index.js";
import { advisoryIdsOf } from "../../../util/advisory-ids.js";
import { unique } from "../../../util/collections.js";
import { segment } from "../../../view/addresses.js";
import { characterData, type Html, html, joined, outsideLink, trusted } from "../../../view/html.js";
import type { Site } from "../index.js";
import { summaryOf } from "../tallies.js";
import { chooseFeedReleases } from "./order.js";

/** One RSS feed. RSS, unlike Atom, needs no dates, and many changelogs have none. */
interface Feed {
  title: string;
  /** The page that it belongs to. */
  page: string;
  releases: readonly Release[];
  /** With this, it has only the releases with such an entry or, for `withAdvisories`, an advisory. */
  keeps?(entry: Entry): boolean;
  withAdvisories?: boolean;
}

interface FeedItem {
  release: Release;
  entries: Entry[];
  advisories: Advisory[];
}

const MAX_NOTES = 25;

const absolute = (address: string, { settings }: Site): string => settings.feedPrefix + address;

function listItems({ releases, keeps, withAdvisories = !keeps }: Feed, site: Site): FeedItem[] {
  const itemOf = (release: Release): FeedItem => ({
    release,
    entries: site.entriesOf(release).filter(keeps ?? Boolean),
    advisories: withAdvisories ? site.advisoriesOf(release) : [],
  });
  const isWanted = (release: Release): boolean =>
    !keeps ||
    site.entriesOf(release).some(keeps) ||
    (withAdvisories && site.advisoriesOf(release).length > 0);
  return chooseFeedReleases(releases.filter(isWanted), site).map(itemOf);
}

function noteItem(entry: Entry, release: Release, site: Site): Html {
  const { addresses, labels } = site;
  const links = [
    ...entry.prs.map(({ number, url }) => outsideLink(`#${number}`, url)),
    html`<a href="${addresses.release(release.path, entry.id)}">${labels.text("page.feed.note")}</a>`,
  ];
  const mark = site.isUrgent(entry) && html`<strong>${labels.text("actionRequired")}</strong>`;
  return html`<li>${mark}${site.body(entry)}<small>${joined(links, " · ")}</small></li>`;
}

function describe({ release, entries, advisories }: FeedItem, link: string, site: Site): string {
  const urgentFirst = unique([...entries.filter(site.isUrgent), ...entries], (entry) => entry.change);
  // Once a final release is out, its own item has the notes that it repeats.
  const final = site.finalOf(release);
  const isNews = (entry: Entry): boolean =>
    !final ||
    site.isUrgent(entry) ||
    !site.notes.copies(entry.change).some((copy) => copy.release === final.id);
  const notes = urgentFirst
    .slice(0, MAX_NOTES)
    .filter(isNews)
    .map((entry) => noteItem(entry, release, site));
  const warnings = advisories.map(
    ({ id, title }) => html`<p><a href="${site.addresses.advisory(id)}">${id}</a> ${title}</p>`,
  );
  const rest = urgentFirst.length - notes.length;
  const more =
    rest > 0 && html`<p><a href="${link}">${site.labels.text("page.feed.more", { count: rest })}</a></p>`;
  const [opening] = entries.length + advisories.length === 0 ? release.prose : [];
  const body = opening
    ? site.render(opening, release)
    : html`<p>${summaryOf(entries, advisories.length, site)}.</p>${warnings}<ul>${notes}</ul>${more}`;
  return body.markup.replace(
    /(<(?:a|img) [^<>]*(?:href|src)=")\/(?!\/)/g,
    (_, start: string) => html`${trusted(start)}${absolute("/", site)}`.markup,
  );
}

function renderItem(item: FeedItem, feedPath: string, site: Site): Html {
  const { id, path, date, yanked } = item.release;
  const address = site.addresses.release(path);
  const published = date && html`<pubDate>${new Date(date).toUTCString()}</pubDate>`;
  return html`<item><title>${yanked ? site.labels.text("page.feed.yanked", { release: id }) : id}</title><link>${absolute(address, site)}</link><guid isPermaLink="false">changelore:${feedPath}:${id}</guid>${published}<description>${characterData(describe(item, address, site))}</description></item>\n`;
}

function renderFeed(path: string, feed: Feed, site: Site): string {
  const items = listItems(feed, site).map((item) => renderItem(item, path, site));
  const self = absolute(site.addresses.file(path), site);
  return html`<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>
<title>${feed.title}</title><link>${absolute(feed.page, site)}</link><description>${site.description}</description><language>${site.labels.lang}</language>
<atom:link rel="self" type="application/rss+xml" href="${self}"/>
${items}</channel></rss>
`.markup;
}

function listFeeds(site: Site): Map<string, Feed> {
  const { addresses, labels, title, catalog } = site;
  const narrowed = (name: string, page: string, rest: Partial<Feed>): Feed => ({
    title: `${title}: ${name}`,
    page,
    releases: catalog.releases,
    ...rest,
  });
  const isSecurity = (entry: Entry): boolean =>
    [entry.kind, ...entry.inferredKinds].includes("security") || advisoryIdsOf(entry).length > 0;
  const feeds = new Map<string, Feed>([
    ["feed.xml", { title, page: addresses.page(""), releases: catalog.releases }],
    [
      "feeds/security.xml",
      narrowed(labels.text("page.feed.security"), addresses.page(""), {
        keeps: isSecurity,
        withAdvisories: true,
      }),
    ],
    [
      "feeds/action-required.xml",
      narrowed(labels.text("page.feed.actionRequired"), addresses.filter("is", "action-required"), {
        keeps: site.isUrgent,
      }),
    ],
  ]);
  for (const { name, path, releases } of [...site.lines, ...site.packagePages]) {
    if (path) feeds.set(`${path}/feed.xml`, narrowed(name ?? title, addresses.page(path), { releases }));
  }
  for (const [slug, entries] of site.sigs) {
    const own = new Set(entries);
    const name = `${labels.group} ${labels.sig(slug)}`;
    feeds.set(
      `sigs/${segment(slug)}/feed.xml`,
      narrowed(name, addresses.sig(slug), { keeps: (entry) => own.has(entry) }),
    );
  }
  return feeds;
}

/** Every feed by its path under the root. */
export function feedFiles(site: Site): [string, () => string][] {
  return [...listFeeds(site)].map(([path, feed]) => [path, () => renderFeed(path, feed, site)]);
}
