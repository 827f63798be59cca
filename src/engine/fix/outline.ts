// What a document means, as a flat list of tokens, for proving that a fix changed nothing else.
import type { Document } from "../../model/document";
import type { Expression, Scope, Slot } from "../../model/program";
import { lastAtMost, type Span } from "../../model/source";
import type { Text, Value } from "../../model/value";

/** The outline as it should be once `deletions`, which are sorted, are made. They may not touch keys or names. */
export function outlineOf(document: Document, deletions: readonly Span[] = []): string[] {
  const outline = new Outline(deletions);
  for (const root of document.roots) outline.value(root);
  if (document.frontMatter) outline.value(document.frontMatter);
  if (document.body) outline.value(document.body());
  if (document.program) outline.scope(document.program.scope);
  for (const text of document.salvaged ?? []) outline.value(text);
  return outline.tokens;
}

class Outline {
  readonly tokens: string[] = [];
  private readonly seen = new Set<Value>();

  constructor(private readonly deletions: readonly Span[]) {}

  value(value: Value): void {
    if (value.kind === "text") return void this.tokens.push(`"${this.remainder(value)}`);
    if (value.kind === "scalar") return void this.tokens.push(`=${value.value}`);
    if (this.seen.has(value)) return void this.tokens.push("alias");
    this.seen.add(value);
    this.tokens.push(value.kind);
    if (value.kind === "list") for (const item of value.items) this.value(item);
    for (const entry of value.kind === "mapping" ? value.entries : []) {
      this.tokens.push(`key ${entry.key.value}`);
      this.value(entry.value);
    }
    this.tokens.push("end");
  }

  scope({ statements, blocks, bindings }: Scope): void {
    this.tokens.push(`scope ${[...bindings.keys()].join()}`);
    this.expressions(statements);
    for (const block of blocks) this.scope(block);
  }

  private expressions(expressions: readonly (Expression | undefined)[]): void {
    for (const expression of expressions) if (expression) this.expression(expression);
    this.tokens.push("end");
  }

  private expression(expression: Expression): void {
    if (expression.kind === "text" || expression.kind === "scalar") return this.value(expression);
    this.tokens.push(expression.kind);
    switch (expression.kind) {
      case "name":
        return void this.tokens.push(expression.name);
      case "import":
        return void this.tokens.push(expression.module, expression.name ?? "");
      case "template":
        // A part that the fix empties may vanish from the tree.
        return this.expressions(expression.parts.filter((part) => part.kind !== "text" || this.remainder(part) !== ""));
      case "operation":
        this.tokens.push(expression.operator);
        return this.expressions(expression.operands);
      case "array":
        return this.expressions(expression.items);
      case "object":
        for (const { key, value } of expression.properties) this.keyed(key, value);
        return void this.tokens.push("end");
      case "member":
        return this.keyed(expression.property, expression.object);
      case "spread":
        return this.expression(expression.argument);
      case "element":
        return this.expression(expression.collection);
      case "call":
        this.expression(expression.callee);
        for (const { keyword, value } of expression.arguments) this.keyed(keyword, value);
        return void this.tokens.push("end");
      case "choice":
        return this.expressions([expression.test, ...expression.arms]);
      case "assign":
        return this.expressions([expression.target, expression.value]);
      case "function":
        this.slots(expression.parameters);
        this.expressions([...expression.decorators, expression.docstring]);
        return this.scope(expression.body().scope);
      case "class":
        this.slots(expression.members);
        return this.expressions([...expression.bases, ...expression.decorators, expression.docstring]);
      case "opaque":
        return this.expressions(expression.children);
    }
  }

  private keyed(key: Expression | undefined, value: Expression): void {
    if (key?.kind === "text") this.tokens.push(`key ${key.value}`);
    else if (key) this.expression(key);
    this.expression(value);
  }

  private slots(slots: readonly Slot[]): void {
    for (const { name, value, type, note } of slots) {
      this.tokens.push(`key ${name.value}`);
      this.expressions([value, type, note]);
    }
  }

  /** A text's value, less the characters that the deletions spell. */
  private remainder(text: Text): string {
    const { deletions } = this;
    const firstAfter = (offset: number): number => lastAtMost(deletions, offset, ({ end }) => end) + 1;
    if ((deletions[firstAfter(text.start)]?.start ?? Infinity) >= text.end) return text.value;

    let kept = "";
    let from = 0;
    for (const piece of text.pieces()) {
      if (piece.spelling === "implied") continue;
      const offsetOf = (at: number): number =>
        piece.offset + ((at - piece.start) * piece.length) / (piece.end - piece.start);
      for (let index = firstAfter(piece.start); (deletions[index]?.start ?? Infinity) < piece.end; index++) {
        const { start, end } = deletions[index] as Span;
        kept += text.value.slice(from, offsetOf(Math.max(start, piece.start)));
        from = offsetOf(Math.min(end, piece.end));
      }
    }
    return kept + text.value.slice(from);
  }
}
