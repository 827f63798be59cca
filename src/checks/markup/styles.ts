// Inline styles that hide an element.

const ZERO = String.raw`[-+]?(?:0+\.?0*|0*\.0\d*)(?:[a-z]+|%)?`;
const HIDING_DECLARATIONS = [
  "display:none",
  "(?:content-)?visibility:(?:hidden|collapse)",
  `(?:opacity|font-size|zoom|scale|max-height|max-width):${ZERO}`,
  String.raw`font-size:(?:0?\.\d+|1)(?:px|pt)`,
  `font:${ZERO}(?:[a-z/].*)?`,
  String.raw`(?:-webkit-text-fill-)?color:(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|(?:rgb|hsl)a?\((?:[^,]*,[^,]*,[^,]*,|[^/]*/)${ZERO}\))`,
  String.raw`(?:left|right|top|text-indent|margin(?:-left|-top)?):-\d{3}.*`,
  String.raw`transform:.*(?:scale[xy]?\(${ZERO}[,)]|translate[xy]?\(-\d{3}).*`,
  String.raw`filter:.*opacity\(${ZERO}\).*`,
  String.raw`clip:rect\([01px,]*\)|clip-path:(?:inset\((?:[5-9]\d|100)%\)|circle\(${ZERO}\))`,
];
const LONGEST_DECLARATION = 200;

let hiding: RegExp | undefined;

const NAMED_REFERENCES: Record<string, string> = {
  colon: ":",
  semi: ";",
  lpar: "(",
  rpar: ")",
  period: ".",
  Tab: " ",
  NewLine: " ",
};
const asciiOr = (code: number): string => (code < 0x80 ? String.fromCharCode(code) : "?");

/** A style as a browser reads it: past character references, comments, escapes, blanks and case. */
function declarationsOf(style: string): string[] {
  return style
    .replace(/&#(x[\da-f]+|\d+);?/gi, (_, code: string) => asciiOr(Number(`0${code}`)))
    .replace(/&(colon|semi|lpar|rpar|period|Tab|NewLine);/g, (_, name: string) => NAMED_REFERENCES[name] as string)
    .replace(/\/\*[^]*?(?:\*\/|$)/g, "")
    .replace(/\\([\da-f]{1,6})|\\/gi, (_, code?: string) => (code ? asciiOr(parseInt(code, 16)) : ""))
    .toLowerCase()
    .replace(/\s+|!\s*important/g, "")
    .split(";")
    .map((declaration) => declaration.replace(/0{9,}/g, "00000000").slice(0, LONGEST_DECLARATION));
}

export function hidesByStyle(style: string): boolean {
  hiding ??= new RegExp(`^(?:${HIDING_DECLARATIONS.join("|")})$`);
  const declarations = declarationsOf(style);
  const has = (pattern: RegExp): boolean => declarations.some((declaration) => pattern.test(declaration));
  const valueOf = (pattern: RegExp): string | undefined =>
    declarations
      .findLast((one) => pattern.test(one))
      ?.replace(pattern, "")
      .replace(/^(?:#fff|#ffffff|rgb\(255,255,255\))$/, "white");
  const isClipped =
    has(/^overflow(?:-[xy])?:(?:hidden|clip)$/) && has(/^(?:height|width|line-height):[01](?:[a-z]+|%)?$/);
  return has(hiding) || isClipped || valueOf(/^color:/) === (valueOf(/^background(?:-color)?:/) ?? "white");
}
