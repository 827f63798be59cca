// Works out what a string is the value or an argument of, from the tokens before it.
import type { ProseRole } from "../../checks/prose";
import type { Item } from "../lexing/groups";
import { constantOf, isGroup, isName, plainName, words } from "./operands";
import type { ProseRules } from "./rules";

/** What is known about the strings in one place. */
export interface Context {
  readonly label?: string;
  readonly role: ProseRole;
  /** Among the arguments of a call: its last few names, joined with dots. */
  readonly call?: string;
}

/** What has been seen of one statement, argument or entry. */
class Statement {
  first?: readonly Item[] = undefined;
  /** The latest operand, if nothing has come since, and the one just before it. */
  operand?: readonly Item[] = undefined;
  earlier?: readonly Item[] = undefined;
  /** The latest operand with parentheses, which may be a function's header. */
  header?: readonly Item[] = undefined;
  /** The label stood before a colon, so what follows may be its type. */
  isDeclared = false;
  opensOtherBlock = false;
  /** The `?` that still wait for their `:`. */
  conditionals = 0;

  constructor(
    /** A call without parentheses, as in `puts "text"`. */
    readonly command?: Context,
    public label?: string,
  ) {}
}

/** Calls that pass their text on, so that it keeps the label and the role of the place where the call stands. */
const WRAPPER =
  /(?:^|\.)(?:_|str|[sS]tring|from|Some|Ok|Borrowed|Owned|JsonPrimitive|(?:To|String)?Ptr|dedent|cleandoc|(?:format|formatdoc|indoc|vec)!|stripIndents?|raw|trim|gettext|[fF]ormat|[sS]printf|[jJ]oin|implode|(?:list|array)Of|(?:List|Optional)\.of)$/;
const DESCRIPTIVE = /(?:description|instructions)$/i;
/** Calls whose arguments are keys and values in turn. */
const TAKES_PAIRS = /(?:^|\.)(?:put\w*|set|setdefault|Map\.of|entry|insert|Add|addProperty|Pair)$/;
const KEY = /^[\w$.-]{1,64}$/;
const ASSIGNMENTS = new Set(["=", ":=", "+=", ".="]);
/** After these, a block is no function's body. */
const OPENS_OTHER_BLOCK = words(
  "if else for foreach while switch match when try catch get class struct enum impl namespace",
);
/** On a new line, these still go on with the statement. */
const CONTINUES = words("{ else to get");
const RECEIVER = /^(?:self|cls|mut|&)$/;
const STANDARD_STREAM = /^_*(?:std(?:err|out)|standard(?:Error|Output))_*$/;
const MOST_NAMES = 4;
const LONGEST_CALL = 40;

const isParentheses = (item: Item): boolean => isGroup(item, "(");

/** What is printed to anything but a standard stream may be a result in the making. */
function isSentElsewhere(given: readonly Item[], { logDestination }: ProseRules): boolean {
  const at = given.findIndex(
    ({ kind, value }, index) =>
      kind === "name" && value === logDestination && /^[=:]$/.test(given[index + 1]?.value ?? ""),
  );
  return (
    at >= 0 && !given.slice(at + 2, at + 5).some(({ kind, value }) => kind === "name" && STANDARD_STREAM.test(value))
  );
}

/** The context of what a call is given. */
export function contextOfCall(call: string, outer: Context, rules: ProseRules, given: readonly Item[] = []): Context {
  const name = call.slice(call.lastIndexOf(".") + 1).replace("!", "");
  if (WRAPPER.test(call)) return { label: outer.label ?? name, role: outer.role, call };
  const isLog = rules.logCalls.some((pattern) => pattern.test(call)) && !isSentElsewhere(given, rules);
  const role = isLog ? "log" : "string";
  // A project's own wrapper, as in `description: translate("...")`, says less than the key does.
  const keepsLabel = DESCRIPTIVE.test(outer.label ?? "") && !/descri/i.test(name) && role !== "log";
  return { label: keepsLabel ? outer.label : name, role, call };
}

/** The last few names of an operand before `end`, joined with dots. */
export function callBefore(operand: readonly Item[], end = operand.length): string | undefined {
  let call: string | undefined;
  for (let at = end - 1, types = 0, names = 0; at >= Math.max(end - LONGEST_CALL, 0) && names < MOST_NAMES; at--) {
    const item = operand[at] as Item;
    types += item.value === ">" ? 1 : item.value === "<" ? -1 : 0;
    const isPrefix = at === 0 && (item.kind === "punctuation" || operand[1]?.kind === "name");
    if (types > 0 || isPrefix) continue;
    if (item.kind === "name") call = names++ === 0 ? plainName(item) : `${plainName(item)}.${call}`;
    // A method of a literal is not the function of that name.
    else if (at === 0 && names > 0) call = `.${call}`;
  }
  return call !== undefined && operand[end - 1]?.value === "!" ? `${call}!` : call;
}

/** What an operand names as a target or a key: `a.name`, `a["name"]`, `"name"`, or the getter `name()`. */
function nameOf(operand: readonly Item[]): string | undefined {
  const last = operand.at(-1);
  const subscript = isGroup(last, "[") && last.items.length === 1 ? last.items[0] : undefined;
  const key = constantOf(subscript ?? last);
  if (key !== undefined) return KEY.test(key) ? key : undefined;
  if (subscript?.kind === "name" && subscript.value.startsWith(":")) return plainName(subscript);
  const index = operand.findLastIndex(({ kind }) => kind === "name");
  const name = operand[index];
  const parameters = operand[index + 1];
  const hasParameters = isGroup(parameters, "(") && !parameters.items.every(({ value }) => RECEIVER.test(value));
  return name && !hasParameters ? plainName(name) : undefined;
}

/** Follows the statements, arguments or entries inside one pair of brackets. */
export class Labeller {
  /** The label of a value that is returned here. */
  private result?: string;
  private argument = 0;
  /** The name last seen before a colon. */
  private declared?: string;
  private statement = new Statement();

  constructor(
    private readonly outer: Context,
    private readonly rules: ProseRules,
  ) {
    this.result = outer.label;
  }

  /** Of the strings in the next operand, after which `next` comes. A key has no label. */
  context(next?: Item): Context {
    const { command, conditionals, opensOtherBlock, label = command?.label ?? this.result } = this.statement;
    const { call, role } = command ?? this.outer;
    const isPattern = call !== undefined && this.rules.patternCalls[command ? 0 : this.argument]?.test(call);
    const isKey =
      next?.value === ":" ? conditionals === 0 && !opensOtherBlock : next?.value === "=>" || next?.value === "to";
    return { label: isKey ? undefined : label, role: isPattern ? "pattern" : role };
  }

  /** Of the block that comes next: a value is labelled as the statement is, and a getter's body with its name. */
  blockContext(): Context {
    const { label, header, operand, opensOtherBlock } = this.statement;
    const owner = header ?? operand;
    const name = owner && nameOf(owner);
    const inherits = opensOtherBlock || !owner || WRAPPER.test(name ?? "");
    return { label: label ?? (inherits ? this.result : name), role: "string" };
  }

  /** Hears of the item at `index` before it is read. */
  before(items: readonly Item[], index: number, isInBrackets: boolean): void {
    const item = items[index] as Item;
    const previous = index > 0 ? items[index - 1] : undefined;
    const { operand } = this.statement;
    const mayEnd = operand ? item.afterLineBreak && !isInBrackets : isGroup(previous, "{");
    if (mayEnd && item.kind !== "punctuation" && !CONTINUES.has(item.value)) this.endStatement();
    else if (operand && item.kind === "string" && previous?.kind === "name") {
      const command = contextOfCall(callBefore(operand) ?? "", this.context(), this.rules);
      this.statement = new Statement(command);
    }
    const isGetter = item.value === "get" && isName(items[index + 1]);
    if (item.kind === "name" && !isGetter && OPENS_OTHER_BLOCK.has(item.value)) this.statement.opensOtherBlock = true;
  }

  operand(operand: readonly Item[]): void {
    const { statement } = this;
    // Without braces, a function's body is the statements after its header.
    if (statement.operand?.[0]?.value === "def") this.result = nameOf(operand);
    else if (operand[0]?.value === "end" && operand[0].afterLineBreak) this.result = this.outer.label;
    if (operand.findLastIndex(isParentheses) > 0) statement.header = operand;
    statement.first ??= operand;
    statement.earlier = statement.operand;
    statement.operand = operand;
  }

  /** Anything that is no operand: an operator, a keyword or a block. */
  separator({ value }: Item, next?: Item): void {
    const { statement, rules } = this;
    const { operand, earlier } = statement;
    // C# writes a getter as a type, a name and an arrow.
    const isProperty = operand !== statement.first && statement.label === undefined;
    statement.operand = statement.earlier = undefined;
    if (value === ";" || value === "return") this.endStatement();
    else if (value === ",") this.endArgument(operand);
    else if (value === "?" && next?.value !== ":") statement.conditionals++;
    else if (value === ":" && statement.conditionals > 0) statement.conditionals--;
    else if (value === ":" && next?.afterLineBreak && (statement.opensOtherBlock || earlier)) this.endStatement();
    else if (value === ":" && operand && !statement.opensOtherBlock) {
      statement.label = this.declared = nameOf(operand);
      statement.isDeclared = !next?.afterLineBreak;
    } else if (ASSIGNMENTS.has(value)) {
      const hasType = rules.typeFollowsName && earlier && !/^(?:var|const)$/.test(earlier[0]?.value ?? "");
      const target = hasType ? earlier : operand;
      const name = target && nameOf(target);
      if (!statement.isDeclared) statement.label = !target || name === "get" ? this.declared : name;
      statement.conditionals = 0;
      statement.isDeclared = false;
    } else if (operand && (value === "to" || (value === "=>" && (rules.arrowMakesPairs || isProperty)))) {
      statement.label = nameOf(operand) ?? statement.label;
    }
  }

  private endArgument(operand?: readonly Item[]): void {
    const { command, label } = this.statement;
    const key = (label === undefined && operand && this.argument % 2 === 0 && constantOf(operand[0])) || "";
    const isKey = key !== "" && KEY.test(key) && (DESCRIPTIVE.test(key) || TAKES_PAIRS.test(this.outer.call ?? ""));
    this.argument++;
    this.statement = new Statement(command, isKey ? key : undefined);
  }

  private endStatement(): void {
    this.statement = new Statement();
  }
}
