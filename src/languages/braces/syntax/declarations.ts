// Variables, functions and types. One method reads them at the top of a file, in a type and in a function.
import type { Expression } from "../../../model/program";
import type { Span } from "../../../model/source";
import { concatTexts, impliedText } from "../../../model/text";
import type { Text } from "../../../model/value";
import type { Group, Item } from "../../lexing/groups";
import type { Method, Prefix, Type, TypeName, Variable } from "../tree";
import { camelCase, newBlock, RECEIVER, type Block, type Declaration, type Invocation } from "../tree";
import { givesValue } from "./cursor";
import { ControlParser } from "./control";
import { NO_PREFIX } from "./statements";

const BUFFER_TYPE = /^(?:String(?:Builder|Buffer|Writer|Joiner)|Appendable)$/;
const MAKES_BUFFER = /^(?:new\s+)?(?:[\w.]+\.)?String(?:Builder|Buffer|Writer|Joiner)\b/;

export abstract class DeclarationParser extends ControlParser {
  protected isInFunction = false;

  /** Reads an annotation or a group of them, if one is next. */
  protected abstract override annotation(): readonly Invocation[] | undefined;
  /** Reads what follows the prefix of a function or a variable. If neither is next, it may have moved. */
  protected abstract functionOrVariable(start: number, prefix: Prefix): boolean;
  /** Reads an import, or a declaration that only this language has, if one is next. */
  protected abstract ownDeclaration(prefix: Prefix): boolean;
  protected abstract parameter(): Declaration | undefined;
  /** Runs `read` now, or when the body is first needed. */
  protected abstract deferred(body: Group, read: () => void): () => void;

  protected annotationOf(callee: Expression, given: Invocation["arguments"]): Invocation {
    const named = given.map(({ keyword, value }) => ({
      keyword: keyword && impliedText(keyword, camelCase(keyword.value)),
      value,
    }));
    const at = this.since(callee.start);
    return { kind: "call", ...at, callee, arguments: named, typeArguments: [], isAnnotation: true };
  }

  /** Doc comments count as annotations named `doc`, as in Rust, where the two can be mixed. */
  protected prefix(): Prefix {
    const decorators: Invocation[] = [];
    const modifiers = new Set<string>();
    const docs: Text[] = [];
    while (!this.isDone) {
      for (const text of this.docs.get(this.start) ?? []) {
        docs.push(text, impliedText(text, "\n"));
        if (this.grammar.needsMut) decorators.push(this.annotationOf(this.nameOf(text, "doc"), [{ value: text }]));
      }
      const annotations = this.annotation();
      if (annotations) decorators.push(...annotations);
      else if (this.seesModifier()) modifiers.add(this.modifier());
      else break;
    }
    if (decorators.length + modifiers.size + docs.length === 0) return NO_PREFIX;
    return { decorators, modifiers, docstring: docs[0] && concatTexts(docs[0], docs) };
  }

  /** Most modifiers can be names too, so one must have more of a declaration after it. */
  protected seesModifier(): boolean {
    if (!this.grammar.modifiers.has(this.word())) return false;
    const isBeforeType =
      this.grammar.typeComesFirst &&
      (this.sees("<", 1) || (this.sees("(", 1) && (!!this.scope.owner || this.sees("static"))));
    return this.seesName(1) || this.sees("@", 1) || isBeforeType || (this.sees("static") && this.sees("{", 1));
  }

  protected modifier(): string {
    return this.next().value;
  }

  protected declaration(): boolean {
    const { start, at } = this;
    const prefix = this.prefix();
    const afterPrefix = this.at;
    if (this.ownDeclaration(prefix)) return true;
    if (this.grammar.typeKeywords.has(this.word()) && this.seesName(1) && !/^(?:is|as|in|to)$/.test(this.word(1))) {
      if (!this.grammar.typeComesFirst || !/^[=;]$/.test(this.word(2)) || this.word() !== "record") {
        let keyword = this.next().value;
        if (this.grammar.typeKeywords.has(this.word())) this.next();
        if (prefix.modifiers.has("enum")) keyword = "enum";
        if (this.seesName()) this.addDeclared(this.typeDeclaration(start, prefix, keyword, this.textOf(this.next())));
        return true;
      }
    }
    if (this.functionOrVariable(start, prefix)) return true;
    // What looked like modifiers starts an expression.
    this.at = prefix.decorators.length > 0 || this.items[afterPrefix]?.value === "{" ? afterPrefix : at;
    return false;
  }

  /** Adds a function or a type to the current scope. */
  protected addDeclared(literal: Method | Type): void {
    const { scope } = this;
    const { name, source, start, end, decorators, modifiers } = literal;
    if (name) scope.declared.set(name.value, [...(scope.declared.get(name.value) ?? []), literal]);
    if (name && scope.owner)
      scope.owner.members.push({ source, start, end, name, value: literal, decorators, modifiers });
    else scope.statements.push(literal);
    if (name && !scope.owner && !scope.bindings.has(name.value)) this.declare(name.value, name, { initial: literal });
  }

  private traitsOf({ declaredType, modifiers, value }: Declaration): Partial<Variable> {
    if (this.grammar.needsMut) {
      const isMutable = modifiers.has("mut") || /^&\s*(?:'\w+\s+)?mut\b/.test(this.head(declaredType));
      return { isFrozen: !isMutable, isBuffer: isMutable, isOwned: modifiers.has("mut") };
    }
    return { isBuffer: BUFFER_TYPE.test(declaredType?.name ?? "") || MAKES_BUFFER.test(this.head(value)) };
  }

  private head(span: Span | undefined): string {
    return span ? this.source.text.slice(span.start, Math.min(span.end, span.start + 40)) : "";
  }

  /** Adds a variable, a field or a property to the current scope. */
  protected addVariable(declaration: Declaration): void {
    const { scope } = this;
    const { name, value } = declaration;
    // One that is assigned later holds only what is assigned.
    const more = { ...this.traitsOf(declaration), initial: value ?? this.operation("void", name.start, []) };
    if (scope.owner) scope.owner.members.push(declaration);
    else this.discard(value);
    if (!scope.owner && scope.parent) this.declareLocal(name.value, name, more);
    // Under `#if` or `#[cfg]` a name may be declared twice, and either may be the one that is compiled.
    else if (scope.bindings.has(name.value) && value) this.assign(this.nameOf(name, name.value), "=", value);
    else this.declare(name.value, name, { ...more, declaration });
  }

  /** Reads parameters, and declares them in the current scope. */
  protected parameters(group: Pick<Group, "items"> | undefined): Declaration[] {
    const all = group ? this.separated(group, () => this.parameter()) : [];
    for (const one of all) this.declare(one.name.value, one.name, this.traitsOf({ ...one, value: undefined }));
    return all;
  }

  /** Reads a function from its parameters on. `rest` reads what stands between those and the body. */
  protected method(
    start: number,
    prefix: Prefix,
    name: Text | undefined,
    rest: () => TypeName | undefined,
    self?: Block,
  ): Method {
    const { scope, returns, outerReturns, isInFunction, callee } = this;
    const own = { scope: newBlock(self ?? scope), returns: [] as Expression[] };
    const enter = (): void => {
      [this.scope, this.returns, this.outerReturns] = [own.scope, own.returns, own.returns];
      [this.isInFunction, this.callee] = [true, undefined];
    };
    const give = (value: Expression | undefined, isResult: boolean): void => {
      this.discard(value);
      if (isResult && givesValue(value)) own.returns.push(value);
    };
    enter();
    const parameters = this.parameters(this.eatGroup("("));
    const returnType = rest();
    const group = this.eatGroup("{");
    if (!group && (this.eat("=>") || this.eat("="))) give(this.value(), true);
    const read = (): void => {
      const outer = [this.scope, this.returns, this.outerReturns, this.isInFunction, this.callee] as const;
      enter();
      this.inside(group?.items ?? [], () => give(this.statements(), this.grammar.needsMut === true));
      [this.scope, this.returns, this.outerReturns, this.isInFunction, this.callee] = outer;
    };
    const parse = group && !isInFunction ? this.deferred(group, read) : group && void read();
    [this.scope, this.returns, this.outerReturns, this.isInFunction, this.callee] = [
      scope,
      returns,
      outerReturns,
      isInFunction,
      callee,
    ];
    const modifiers =
      group || own.scope.statements.length > 0 ? prefix.modifiers : new Set([...prefix.modifiers, "abstract"]);
    const body = (): typeof own => (parse?.(), own);
    return {
      kind: "function",
      ...this.since(start),
      ...prefix,
      modifiers,
      name,
      parameters,
      returnType,
      receiver: self,
      body,
    };
  }

  /** The scope for the object that a function is called on, under a name of its own and as the target of bare calls. */
  protected receiverScope(name: string, at: Span, more: Partial<Variable>): Block {
    const { scope } = this;
    const own = (this.scope = newBlock(scope));
    const variable = this.declare(name, at, more);
    if (this.grammar.hasTrailingLambdas) own.bindings.set(RECEIVER, variable);
    this.scope = scope;
    return own;
  }

  /** Reads a type from after its name on. `header` reads what stands before its body, and returns its bases. */
  protected typeDeclaration(
    start: number,
    prefix: Prefix,
    keyword: string,
    name: Text | undefined,
    header?: () => Expression[],
  ): Type {
    const { scope: outer, callee } = this;
    const scope = (this.scope = newBlock(outer));
    const parameters: Declaration[] = [];
    const bases: Expression[] = [];
    const members: Declaration[] = [];
    const place = { source: this.source, start, end: start };
    const primary = {
      kind: "function" as const,
      ...place,
      ...NO_PREFIX,
      parameters,
      body: () => ({ scope, returns: [] }),
    };
    const type = {
      kind: "class" as const,
      ...place,
      ...prefix,
      keyword,
      name,
      bases,
      members,
      scope,
      primary,
      constructors: [],
    };
    scope.owner = type;
    this.callee = undefined;
    if (!header) {
      this.typeArguments();
      this.skipConstructorKeyword();
      for (const parameter of this.parameters(this.eatGroup("("))) {
        parameters.push(parameter);
        const declaration = { ...parameter, modifiers: new Set([...parameter.modifiers, "parameter"]) };
        members.push(((scope.bindings.get(parameter.name.value) as Variable).declaration = declaration));
      }
    }
    bases.push(...(header?.() ?? this.bases()));
    const body = this.eatGroup("{");
    if (body) this.inside(body.items, () => this.typeBody(type));
    primary.end = type.end = this.previousEnd;
    // The search reaches the initializer blocks as the body of this member.
    if (scope.statements.length + scope.blocks.length > 0) {
      const slotName = impliedText(place, "constructor");
      members.push({ ...place, ...NO_PREFIX, name: slotName, value: { ...primary, name: slotName, parameters: [] } });
    }
    [this.scope, this.callee] = [outer, callee];
    return type;
  }

  private skipConstructorKeyword(): void {
    const { at } = this;
    if (this.grammar.hasTrailingLambdas) this.prefix();
    if (!this.eat("constructor")) this.at = at;
  }

  /** The arguments for a base's constructor become a call of `super`, as they are written in Java. */
  protected bases(): Expression[] {
    const bases: Expression[] = [];
    while (/^(?:extends|implements|[:,+])$/.test(this.word())) {
      this.next();
      const { path } = this.type() ?? {};
      if (path) bases.push(path);
      const given = this.isAtLineEnd ? undefined : this.eatGroup("(");
      if (path && given) this.discard(this.call(this.nameOf(path, "super"), this.argumentsIn(given)));
      if (this.eat("by"))
        do this.type();
        while (this.eatGroup("(") && this.eat("."));
    }
    if (this.sees("where") || this.sees("permits")) this.skipTo("{", ";");
    return bases;
  }

  protected typeBody(type: Type): void {
    if (type.keyword === "enum") {
      const constants = { items: this.skipTo(";") };
      for (const constant of this.separated(constants, () => this.enumConstant(type))) this.addVariable(constant);
    }
    this.discard(this.statements());
  }

  protected enumConstant(type: Type): Declaration | undefined {
    const { start } = this;
    const prefix = this.prefix();
    if (!this.seesName()) return undefined;
    const item: Item = this.next();
    const given = this.eatGroup("(");
    const made = this.call(this.nameOf(item, type.name?.value ?? ""), given ? this.argumentsIn(given) : []);
    const body = this.sees("{") && this.typeDeclaration(start, NO_PREFIX, "class", undefined, () => [made.callee]);
    const value = body ? this.opaque(item.value, start, [made, body]) : made;
    return { ...this.since(start), ...prefix, modifiers: new Set(["const", "case"]), name: this.textOf(item), value };
  }
}
