import type { Root } from "mdast";
import rehypeRaw from "rehype-raw";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { type Html, trusted } from "../../view/html.js";
import { createLabels, type Labels } from "../../view/labels.js";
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

/**
 * Makes a function from Markdown to sanitized HTML. Most notes are printed more than once, so it remembers
 * each result that does not depend on where the note stands.
 */
export function createMarkdownRenderer(
  parse: (markdown: string) => Root,
  labels: Labels = createLabels(vocabularyOf({})),
): RenderMarkdown {
  const rendered = new Map<string, Html>();
  return (markdown, resolve, names = [], findPicture = () => undefined) => {
    const key = names.map((link) => link.href).join() + markdown;
    const known = rendered.get(key);
    if (known) return known;

    const source = parse(markdown);
    const tree = (showUnknownTags(source) ? withHtml : plain).runSync(source);
    let hasRelativeAddress = false;
    const watched =
      <T>(lookUp: (url: string) => T) =>
      (url: string): T => {
        hasRelativeAddress ||= !URL.canParse(url);
        return lookUp(url);
      };
    fitIntoPage(tree, { resolve: watched(resolve), findPicture: watched(findPicture), labels });
    if (hasEmojiCode(markdown)) showEmoji(tree);
    linkNames(tree, names);
    const result = trusted(writer.stringify(tree));
    if (!hasRelativeAddress) rendered.set(key, result);
    return result;
  };
}
