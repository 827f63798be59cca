// Where the secrets stand in one string, and in the words of a command.
import { matchesOf } from "../../model/matches";
import type { Span } from "../../model/source";
import { isSecret, ISSUED_TOKEN, looksRandom, SHORTEST_UNNAMED } from "./values";

/** Where a value has a scheme, or a variable has a default, the secret is what follows. */
const LEAD = /^(?:(?:Bearer|Basic|Token|Api-?Key|Bot) |\$\{\w+:-(?=[^}]*\}$))/i;
/** `name=value`, `"name": "value"` and `Name: value`. A name after a slash is a part of an address. */
const NAME = /(?<![\w./@-]|\$\{)([\w.-]{2,64})(\\?["']? ?[:=] ?\\?["']?)/.source;
const QUOTED_VALUE = /(?<=["']|["']\w{5,6} )(?:[^\t\n "'\\]|\\u){1,8000}/.source;
const BARE_VALUE = /[^\t\n\r "';&,|()`:=]{1,8000}/.source;
const ASSIGNMENT = new RegExp(
  `${NAME}(?=((?:Bearer |Basic |Token )?)(${QUOTED_VALUE}|${BARE_VALUE}(?::${BARE_VALUE}){0,2}=*))`,
  "dgi",
);
/** The host is what follows the last `@`. Digits before a delimiter are a port, so what precedes them is the host. */
const CREDENTIALS =
  /:\/\/([^\s:/\\?#@"']{0,400})(?::(?!\d*[/\\?#])([^\t\n /\\"']{1,400}))?@|(?<![^\s"'=])\w{1,64}:([^\t\n "']{1,400})@tcp\(/dg;
const WEB_PATH = /\bhttps?:\/\/[^\s/"']{1,800}(\/[^\t\n ?#"']{20,2000})/dg;
const PRIVATE_KEY = /PRIVATE KEY-----(?:\r?\n|\\n)((?:[\w+/]{60,76}(?:\r?\n|\\n)){1,200}[\w+/=]{0,76})/dg;
const LONE_TOKEN = new RegExp(`(?<![\\w./@-])(?:${ISSUED_TOKEN.source})(?![\\w./@:-])`, "g");
const COOKIE = /=([^;]+)/dg;

/** Programs that run another, which is their first operand after any subcommand. */
const LAUNCHER =
  /(?:^|[/\\])(?:npx|npm|pnpm|pnpx|yarn|bunx?|deno|node|tsx|uvx?|pipx|py(?:thon[\d.]*)?|docker|podman|java|dotnet|dnx|go|cargo|env|wsl|sudo)(?:\.exe|\.cmd)?$/i;
const SUBCOMMAND = /^(?:run|exec|dlx|tool|x|\/[ck])$/i;
const SHELL = /(?:^|[/\\])(?:(?:ba|z|da)?sh|cmd|pwsh|powershell)(?:\.exe)?$/i;
/** A launcher's flags after which an operand may follow directly. */
const SWITCH = /^(?:-[yiqtmcA]|-it|-jar|--(?:yes|rm|quiet|silent|init|interactive|bun)?)$/;

const spanOf = ([start, end]: readonly [number, number]): Span => ({ start, end });
const shifted = (spans: readonly Span[], by: number): Span[] =>
  spans.map(({ start, end }) => ({ start: start + by, end: end + by }));

function wholeValue(text: string, name: string): Span[] {
  const start = LEAD.exec(text)?.[0].length ?? 0;
  const end = start > 0 && text.startsWith("$") ? text.length - 1 : text.length;
  if (isSecret(name, text.slice(start, end))) return [{ start, end }];
  const cookies = /cookie$/i.test(name) ? [...text.matchAll(COOKIE)] : [];
  return cookies
    .filter(([, value = ""]) => isSecret(name, value))
    .flatMap(({ indices }) => (indices?.[1] ? spanOf(indices[1]) : []));
}

/** The secrets that the text itself names. */
function namedIn(text: string): Span[] {
  const spans: Span[] = [];
  if (!/[:=]|PRIVATE KEY/.test(text)) return spans;
  for (const { 1: name = "", 2: separator = "", 3: scheme, 4: value = "", indices } of matchesOf(ASSIGNMENT, text)) {
    // `image:tag` and `token: required` are no assignments.
    const isDoubtful =
      separator === ":" ? !/^(?:[A-Z]|x-)/.test(name) : separator === ": " && !scheme && !/\d/.test(value);
    if (!isDoubtful && indices?.[4] && isSecret(name, value)) spans.push(spanOf(indices[4]));
  }
  for (const { 1: user = "", 2: inUrl, 3: inDsn, indices } of matchesOf(CREDENTIALS, text)) {
    const place = indices?.[2] ?? indices?.[3];
    if (place && isSecret("password", inUrl ?? inDsn ?? "")) spans.push(spanOf(place));
    if (indices?.[1] && isSecret("key", user)) spans.push(spanOf(indices[1]));
  }
  for (const { indices } of matchesOf(PRIVATE_KEY, text)) if (indices?.[1]) spans.push(spanOf(indices[1]));
  return spans;
}

/** The secrets that only their look gives away. */
function unnamedIn(text: string): Span[] {
  const spans: Span[] = [];
  if (text.length < SHORTEST_UNNAMED) return spans;
  const add = (start: number, { length }: string): number => spans.push({ start, end: start + length });
  for (const { 0: token, index } of matchesOf(LONE_TOKEN, text)) if (isSecret("", token)) add(index, token);
  for (const { 1: path = "", indices } of matchesOf(WEB_PATH, text)) {
    // In the address of a file or a repository, such a part is the commit that is run.
    if (/\.\w+(?:@|$)|\/(?:raw|blob|tree|commit|archive|tarball)\//.test(path)) continue;
    for (const { 0: segment, index } of path.matchAll(/[^/]+/g))
      if (looksRandom(segment.replace(/[^ -~]/g, ""))) add((indices?.[1]?.[0] ?? 0) + index, segment);
  }
  return spans;
}

/** `name` is the key that the string stands under. The spans may overlap. */
export function secretsInValue(text: string, name: string): Span[] {
  const whole = wholeValue(text, name);
  return whole.length > 0 ? whole : [...namedIn(text), ...unnamedIn(text)];
}

/** For a piece of a file that no tree describes. */
export function secretsInLine(line: string): Span[] {
  const afterFlags = [...line.matchAll(/(?<![\w-])(--[\w-]{2,64})(?: |["'], ?["'])([^\t\n\r "']+)/dg)];
  const flagged = afterFlags.filter(([, flag = "", value = ""]) => isSecret(flag, value));
  return [
    ...namedIn(line),
    ...unnamedIn(line),
    ...flagged.flatMap(({ indices }) => (indices?.[2] ? spanOf(indices[2]) : [])),
  ];
}

/**
 * The secrets in each word of a command. A word may be a whole command line. Until the program that is run has been
 * named, a word is never taken for the value of a flag: in `npx --token x`, the package may be `x`.
 */
export function secretsInCommand(words: readonly string[]): Span[][] {
  let [previous, hasProgram, hasShell] = ["", false, false];
  return words.map((word) => {
    if (word === "") previous = "";
    const spans = namedIn(word);
    // One argument is one value, whatever punctuation it has, unless a shell reads it.
    const [assigned = "", name = ""] = /^(?:--env=)?([\w-]+)=/.exec(word) ?? [];
    const isOneValue = (value: string): boolean => !hasShell || !/[;&|<>]/.test(value);
    if (name && isOneValue(word))
      spans.push(...shifted(wholeValue(word.slice(assigned.length), name), assigned.length));

    for (const { 0: part, index } of word.matchAll(/[^\t\n "']+/g)) {
      const flag = /^-[\w-]+$/.test(previous) && (index > 0 || part === word) ? previous : "";
      if (hasProgram && isOneValue(part)) {
        const isValue = !/[=:]./.test(part) || flag !== "";
        spans.push(...shifted([...(isValue ? wholeValue(part, flag) : []), ...unnamedIn(part)], index));
      }
      hasShell ||= SHELL.test(part);
      const isOperand = !/^-|=/.test(part) && (!/^-[^=]*$/.test(previous) || SWITCH.test(previous));
      if (isOperand && !SUBCOMMAND.test(part))
        hasProgram = !LAUNCHER.test(part) && !SHELL.test(part) && !/[;&|]$/.test(part);
      previous = part;
    }
    return spans;
  });
}
