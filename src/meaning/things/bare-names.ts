// Many authors put no name in a code span. These shapes are too unsure for a timeline, but a check of users' code needs them.

const PART = String.raw`[A-Za-z_]\w{0,60}`;
const SHAPES = [
  // Door.open, Door#open, (*Door).Open, Door.open_*
  String.raw`(?:\(\*${PART}\)|${PART})(?:(?:\.|#|::)${PART}){1,5}(?:(?<=_)\*|!)?`,
  // openDoor, OPEN_DOOR
  String.raw`[a-z]{2,30}[A-Z]\w{1,60}|[A-Z][A-Z\d]{1,30}(?:_[A-Z\d]{1,30}){1,8}`,
];
const BARE = new RegExp(String.raw`(?<![\w./:@#$-])(?:${SHAPES.join("|")})(?![\w/(-]|[.:]\w)`, "g");
/** Files, hosts, products, abbreviations, and what is a language's own. */
const NO_CODE =
  /\.(?:md|rst|txt|ya?ml|json|toml|xml|cfg|ini|in|lock|[chm]|cc|cpp|py|rb|rs|go|[cm]?[jt]s|php|sh|java|html|css|gemspec|com|org|net|io|dev|x|g|e)$|^(?:README|mac|tv|watch)[A-Z.]|^(?:console|fmt)\.|^(?:dev|peer|optional)Dependencies$/i;
/** `#[door]`, `[door]` and `!!door` are written just so wherever they are used. */
export const LITERAL_NAME = /^(?:#?\[\w{3,40}\]|!![\w/]{3,40})$/;

/** The names in a sentence that are outside its code spans, and the spans that hold an attribute, a placeholder or a tag. */
export function bareNamesIn(sentence: string): string[] {
  return sentence.split("`").flatMap((part, index) => {
    if (index % 2 === 1) return LITERAL_NAME.test(part) ? part : [];
    return (part.match(BARE) ?? []).filter((name) => !NO_CODE.test(name));
  });
}
