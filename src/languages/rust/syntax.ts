// https://doc.rust-lang.org/reference/items.html, and the macros whose arguments are not expressions.
import { lastName } from "../../evaluator/calls";
import type { Argument, Expression, ObjectLiteral } from "../../model/program";
import { lastAtMost } from "../../model/source";
import { impliedText } from "../../model/text";
import type { Text } from "../../model/value";
import { words, type Grammar } from "../braces/syntax/grammar";
import { NameFirstParser } from "../braces/syntax/name-first";
import { NO_PREFIX } from "../braces/syntax/statements";
import type { Block, Declaration, Invocation, Prefix, Type } from "../braces/tree";
import type { Group, Item } from "../lexing/groups";
import type { Token } from "../lexing/tokens";
import { absolutePaths } from "./modules";
import { testSpans } from "./test-spans";

const GRAMMAR: Grammar = {
  typeComesFirst: false,
  needsMut: true,
  modifiers: words("pub async unsafe extern default const"),
  typeKeywords: words("enum trait mod"),
  functionKeyword: "fn",
  variableKeywords: words("let const static type"),
  arrow: "=>",
};
const JSON_MACRO = /^(?:json|object|json_schema)$/;

export class RustParser extends NameFirstParser {
  protected readonly grammar = GRAMMAR;
  private isInJson = false;

  /** Tests are not compiled into the server. In a macro's rules, `$name` is one name. */
  protected override prepare(tokens: readonly Token[]): Item[] {
    const joined = tokens
      .map((token, at): Token =>
        token.kind === "name" && at > 0 && tokens[at - 1]?.value === "$"
          ? { ...token, value: `$${token.value}` }
          : token,
      )
      .filter(({ value }) => value !== "$");
    const items = super.prepare(joined);
    const tests = testSpans(items);
    const isTest = ({ start }: Token): boolean =>
      (tests[lastAtMost(tests, start, (span) => span.start)]?.end ?? 0) > start;
    return tests.length === 0 ? items : super.prepare(joined.filter((token) => !isTest(token)));
  }

  protected annotation(): Invocation[] | undefined {
    if (!this.sees("#") || !this.sees("[", this.sees("!", 1) ? 2 : 1)) return undefined;
    this.next();
    const isInner = this.eat("!");
    const all = this.attributes(this.next() as Group);
    return isInner ? [] : all;
  }

  /** What `cfg_attr` holds counts, whatever its condition. */
  private attributes(group: Pick<Group, "items">): Invocation[] {
    return this.separated(group, () => {
      const { path, name } = (this.seesName() && this.plainPath()) || {};
      const inner = this.eatGroup("(");
      if (name === "cfg_attr" && inner) return this.attributes(inner).slice(1);
      const given = inner ? this.settings(inner) : this.eat("=") ? [{ value: this.value() }] : [];
      return path ? [this.annotationOf(path, given)] : [];
    }).flat();
  }

  private plainPath(): { path: Expression; name: string } {
    const first = this.next();
    let path: Expression = this.nameOf(first, first.value);
    for (let links = 0; this.seesName(1) && this.eat("::"); this.checkDepth(links++))
      path = this.member(path, this.textOf(this.next()));
    return { path, name: lastName(path) ?? "" };
  }

  /** In an attribute: `key = value`, `key(...)` for an object, and a bare word for `word = true`. */
  private settings(group: Group): Argument[] {
    return this.separated(group, (): Argument => {
      const { start } = this;
      if (this.seesName() && !this.sees("!", 1)) this.plainPath();
      else if (this.sees("=", 1)) this.next();
      else return { value: this.setting() };
      const key = this.peek(-1) as Item;
      const keyword = "parts" in key && key.parts[0]?.kind === "text" ? key.parts[0] : this.textOf(key);
      return { keyword, value: this.eat("=") || this.sees("(") ? this.setting() : this.scalar(start, true) };
    });
  }

  private setting(): Expression {
    const { start } = this;
    const list = this.eatGroup("[");
    if (list)
      return this.array(
        start,
        this.separated(list, () => this.setting()),
      );
    const group = this.eatGroup("(");
    if (!group) return this.value();
    const { arguments: given } = this.annotationOf(this.opaque("", start), this.settings(group));
    const properties = given.map(({ keyword, value }) => ({ key: keyword ?? impliedText(value, "value"), value }));
    return { kind: "object", ...this.since(start), properties };
  }

  protected override seesModifier(): boolean {
    if (this.sees("const")) return /^(?:fn|async|unsafe|extern)$/.test(this.word(1));
    return this.sees("pub") || this.sees("extern") || (super.seesModifier() && !this.sees("move", 1));
  }

  protected override modifier(): string {
    const { value } = this.next();
    const isRestricted =
      value === "pub" && /^(?:crate|super|self|in)$/.test((this.peek() as Group)?.items?.[0]?.value ?? "");
    if (isRestricted || (value === "extern" && this.peek()?.kind === "string")) this.next();
    return value;
  }

  protected ownDeclaration(prefix: Prefix): boolean {
    const start = prefix.decorators[0]?.start ?? this.start;
    if (this.eat("use")) this.useTree([]);
    else if ((this.sees("mod") || this.sees("crate")) && this.seesName(1) && !this.sees("{", 2)) this.skipTo(";");
    else if (this.eat("impl")) this.implementation(start, prefix);
    else if (/^(?:struct|union)$/.test(this.word()) && this.seesName(1)) {
      const name = (this.next(), this.textOf(this.next()));
      const header = (): Expression[] => {
        this.typeArguments();
        this.scope.owner?.members.push(...this.fields(this.eatGroup("(")));
        return (this.skipTo("{", ";"), []);
      };
      this.addDeclared(this.typeDeclaration(start, prefix, "struct", name, header));
    } else if (this.sees("!", 1) && this.sees("lazy_static") && this.sees("{", 2)) {
      this.at += 2;
      this.inside((this.next() as Group).items, () => this.discard(this.statements()));
    } else if (this.sees("macro_rules") && this.sees("!", 1) && this.peek(3)?.kind === "group") {
      this.at += 3;
      for (const body of (this.next() as Group).items.filter((_, at, all) => all[at - 1]?.value === "=>"))
        this.discard(
          this.inside(
            [{ ...body, value: "{" }].filter(({ kind }) => kind === "group"),
            () => this.method(start, NO_PREFIX, undefined, () => undefined),
          ),
        );
    } else return false;
    return true;
  }

  /** A file sees no other without an import. */
  protected override finish(): void {}

  private useTree(outer: readonly string[]): void {
    const path = [...outer, ...this.dottedName()];
    const group = this.eatGroup("{");
    if (group) return void this.separated(group, () => this.useTree(path));
    if (path.at(-1) === "self") path.pop();
    const alias = this.alias();
    let depth = 0;
    for (let scope: Block | undefined = this.scope; scope; scope = scope.parent)
      if (scope.owner?.keyword === "mod") depth++;
    for (const absolute of absolutePaths(path, this.source.path, depth)) this.addImport(absolute, alias);
  }

  /** An `impl` is one more part of its type, with the trait as a base. */
  private implementation(start: number, prefix: Prefix): void {
    this.typeArguments();
    const first = this.type();
    const own = this.eat("for") ? this.type() : first;
    const header = (): Expression[] => (this.skipTo("{", ";"), own !== first && first?.path ? [first.path] : []);
    this.addDeclared(this.typeDeclaration(start, prefix, "impl", own && impliedText(own, own.name), header));
  }

  protected override typeBody(type: Type): void {
    if (type.keyword === "struct")
      for (const field of this.fields({ items: this.items, value: "{" })) type.members.push(field);
    else super.typeBody(type);
  }

  /** Those of a tuple are named by their positions. */
  private fields(group: Pick<Group, "items" | "value"> | undefined): Declaration[] {
    let position = 0;
    const unnamed = (): Declaration => {
      const { start } = this;
      const prefix = this.prefix();
      const declaredType = this.type();
      return { ...this.since(start), ...prefix, name: impliedText(this.since(start), `${position++}`), declaredType };
    };
    return group ? this.separated(group, () => (group.value === "{" ? this.parameter() : unnamed())) : [];
  }

  protected override enumConstant(): Declaration | undefined {
    const { start } = this;
    const prefix = this.prefix();
    if (!this.seesName()) return undefined;
    const name = this.textOf(this.next());
    const fields = this.fields(this.eatGroup("(") ?? this.eatGroup("{"));
    return { ...this.since(start), ...prefix, modifiers: new Set(["const", "case"]), name, fields };
  }

  protected functionName(): { name?: Text; receiver?: Block } {
    const item = this.seesName() ? this.next() : undefined;
    this.skipTo("(", "<");
    this.typeArguments();
    this.skipTo("(");
    const leading = (this.peek() as Group | undefined)?.items.slice(0, 4).map(({ value }) => value) ?? [];
    const isMutable = leading.slice(0, leading.indexOf("self")).includes("mut");
    const self = item && leading.includes("self") && { initial: this.nameOf(item, "Self"), isFrozen: !isMutable };
    return { name: item && this.textOf(item), receiver: self ? this.receiverScope("self", item, self) : undefined };
  }

  protected afterVariable(value: Expression | undefined): Expression | undefined {
    if (this.eat("else")) this.discard(this.branch());
    return value;
  }

  protected special(): Expression | undefined {
    const { start } = this;
    while (this.annotation());
    if (this.word().startsWith("'")) this.at += this.sees(":", 1) ? 2 : 0;
    if (this.typeArguments()) return this.opaque(this.spelling(this.since(start)), start);
    if (this.sees("::") || (this.sees("const") && this.sees("{", 1))) this.next();
    if (this.eat("None")) return this.scalar(start, null);
    if (this.sees("{")) return this.isInJson ? this.fieldsOf(this.next() as Group, undefined) : this.blockValue();
    if (this.eat("let")) {
      const pattern = this.skipTo("=");
      const value = (this.eat("="), this.unary());
      return (this.declarePattern(pattern, value), this.opaque("let", start, [value]));
    }
    let ahead = 0;
    while (/^(?:async|move)$/.test(this.word(ahead))) ahead++;
    if (!/^\|\|?$/.test(this.word(ahead))) return undefined;
    this.at += ahead;
    const items = this.next().value === "|" ? this.skipTo("|") : [];
    if (items.length > 0) this.eat("|");
    return this.lambda(start, () => {
      const parameters = this.parameters({ items });
      return (this.eat("->") && this.type(), parameters);
    });
  }

  protected suffix(operand: Expression): Expression | undefined {
    if (this.eat("?") || this.eat("??")) return operand;
    const name = lastName(operand);
    if (name !== undefined && this.sees("!") && this.peek(1)?.kind === "group") return this.macro(operand, name);
    const isStruct = /^[A-Z]/.test(name ?? "") && this.sees("{") && this.items !== this.headerItems;
    if (!isStruct) return undefined;
    let owner: Block | undefined = this.scope;
    while (owner && !owner.owner) owner = owner.parent;
    const type = name === "Self" ? (owner?.owner?.name?.value ?? name) : name;
    return { ...this.fieldsOf(this.next() as Group, type), start: operand.start };
  }

  /** Of a struct, or without a type, of an object in `json!`. What `..base` gives comes first, since the rest wins. */
  private fieldsOf(group: Group, type: string | undefined): ObjectLiteral {
    const all = this.separated(group, (): ObjectLiteral["properties"][number] => {
      while (this.annotation());
      if (this.sees("..")) return { value: this.value() };
      const item = this.peek();
      if (!item) return { value: this.opaque("unknown", group.start) };
      const key = type === undefined ? this.expression() : this.textOf(this.next());
      return { key, value: this.eat(":") ? this.value() : this.nameOf(item, item.value) };
    });
    const properties = [...all.filter(({ key }) => !key), ...all.filter(({ key }) => key)];
    return { kind: "object", ...this.since(group.start), properties, type };
  }

  private macro(path: Expression, name: string): Expression {
    const { isInJson } = this;
    const group = (this.next(), this.next() as Group);
    const hasItems = group.items.some(({ value }) => /^(?:fn|struct|enum|impl|static|let|=>)$/.test(value));
    this.isInJson = JSON_MACRO.test(name);
    let result: Expression;
    if (this.isInJson && group.items[1]?.value === ":") result = this.fieldsOf(group, undefined);
    else if (this.isInJson) result = this.inside(group.items, () => this.value());
    else if (hasItems) {
      this.inBlock(() => this.inside(group.items, () => this.discard(this.statements())));
      result = this.opaque(`${name}!`, path.start);
    } else if (name === "vec") result = this.inside([{ ...group, value: "[" }], () => this.primary());
    else result = this.call(this.nameOf(path, `${name}!`), this.argumentsIn(group, undefined, "="));
    this.isInJson = isInJson;
    return result;
  }
}
