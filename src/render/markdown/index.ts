import type { Root } from "mdast";
import rehypeRaw from "rehype-raw";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { createMemory, type Memory } from "../../util/memory.js";
import { type Html, trusted } from "../../view/html.js";
import { createLabels, type Vocabulary } from "../../view/labels.js";
import { vocabularyOf } from "../../view/vocabulary.js";
import { hasEmojiCode, showEmoji } from "./emoji.js";
import { type FindPicture, fitIntoPage, type Picture, type ResolveLink } from "./fit.js";
import { linkNames, type NamedLink } from "./names.js";
import { showUnknownTags } from "./raw-html.js";

export type { FindPicture, NamedLink, Picture, ResolveLink };

export type RenderMarkdown = (
  markdown: string,
  resolve: ResolveLink,
  names?: readonly NamedLink[],
  findPicture?: FindPicture,
) => Html;

// Parsing HTML is slow, so only the few notes that have some go through rehype-raw.
const plain = unified().use(remarkRehype).use(rehypeSanitize).freeze();
const withHtml = unified()
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw)
  .use(rehypeSanitize)
  .freeze();
const writer = unified().use(rehypeStringify).freeze();

/** A text's HTML, with each address that it has and what the site made of that address. */
interface Rendered {
  markup: string;
  links: [url: string, href: string | null][];
  pictures: [url: string, picture: Picture | null][];
}

/**
 * Makes a function from Markdown to sanitized HTML. A text is rendered once, however many releases print it, unless
 * its links or pictures lead elsewhere from another place.
 */
export function createMarkdownRenderer(
  parse: (markdown: string) => Root,
  vocabulary: Vocabulary = vocabularyOf({}),
  memory: Memory = createMemory(),
): RenderMarkdown {
  const labels = createLabels(vocabulary);
  const recall = memory.table<Rendered>(`html ${vocabulary.lang}`, JSON.stringify(vocabulary));

  return (markdown, resolve, names = [], findPicture = () => undefined) => {
    function render(): Rendered {
      const links: Rendered["links"] = [];
      const pictures: Rendered["pictures"] = [];
      const source = parse(markdown);
      const tree = (showUnknownTags(source) ? withHtml : plain).runSync(source);
      fitIntoPage(tree, {
        resolve: logged(resolve, links),
        findPicture: logged(findPicture, pictures),
        labels,
      });
      if (hasEmojiCode(markdown)) showEmoji(tree);
      linkNames(tree, names);
      return { markup: writer.stringify(tree), links, pictures };
    }
    const isCurrent = ({ links, pictures }: Rendered): boolean =>
      links.every(([url, href]) => resolve(url) === href) &&
      pictures.every(
        ([url, picture]) => JSON.stringify(findPicture(url) ?? null) === JSON.stringify(picture),
      );
    return trusted(recall(JSON.stringify(names) + markdown, render, isCurrent).markup);
  };
}

/** The same look-up, which also writes each question and its answer into `log`. */
function logged<T>(lookUp: (url: string) => T, log: [string, NonNullable<T> | null][]): (url: string) => T {
  return (url) => {
    const answer = lookUp(url);
    log.push([url, answer ?? null]);
    return answer;
  };
}
