import type { Root } from "mdast";
import rehypeRaw from "rehype-raw";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { type Html, trusted } from "../../view/html.js";
import { fitIntoPage, type ResolveLink } from "./fit.js";
import { linkNames, type NamedLink } from "./names.js";
import { showUnknownTags } from "./raw-html.js";

export type { NamedLink, ResolveLink };

export type RenderMarkdown = (markdown: string, resolve: ResolveLink, names?: readonly NamedLink[]) => Html;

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
export function createMarkdownRenderer(parse: (markdown: string) => Root): RenderMarkdown {
  const rendered = new Map<string, Html>();
  return (markdown, resolve, names = []) => {
    const key = names.map((link) => link.href).join() + markdown;
    const known = rendered.get(key);
    if (known) return known;

    const source = parse(markdown);
    const tree = (showUnknownTags(source) ? withHtml : plain).runSync(source);
    let hasRelativeLink = false;
    fitIntoPage(tree, (url) => {
      hasRelativeLink ||= !URL.canParse(url);
      return resolve(url);
    });
    linkNames(tree, names);
    const result = trusted(writer.stringify(tree));
    if (!hasRelativeLink) rendered.set(key, result);
    return result;
  };
}
