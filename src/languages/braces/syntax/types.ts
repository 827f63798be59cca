// Types, as far as a schema needs them: a name and its type arguments.
import type { Member, Name } from "../../../model/program";
import type { Item } from "../../lexing/groups";
import type { TypeName } from "../tree";
import { Cursor } from "./cursor";
import { words } from "./grammar";

/** In tokens. A `<` that is not closed by then is an operator. */
const LONGEST_TYPE_ARGUMENTS = 300;
const IN_TYPE_ARGUMENTS = words(", . :: ? * & && ( [ -> = + : @ ?.");
const BEFORE_TYPE = words("& && * ? mut const dyn impl suspend in out extends super ref readonly");
/** These start a statement or follow an operand, where a declaration's type or name could stand. */
const KEYWORDS = words("return throw new else case instanceof is as switch if for while do try catch finally");

export abstract class TypeParser extends Cursor {
  /** Reads an annotation, if one is next. */
  protected abstract annotation(): unknown;

  protected seesIdentifier(ahead = 0): boolean {
    return this.seesName(ahead) && !KEYWORDS.has(this.word(ahead));
  }

  /** Returns undefined, and may have moved, where there is no type. */
  protected type(): TypeName | undefined {
    return this.nested(() => {
      const { start } = this;
      this.skipBeforeType();
      let type = this.seesIdentifier() || this.sees("::") ? this.namedType() : this.bracketedType();
      for (let links = 0; type; this.checkDepth(links++)) {
        const next = this.peek();
        if (this.sees("?") && !this.isAtLineEnd && !this.sees(":", 1))
          type = { ...type, end: this.next().end, isNullable: true };
        else if (next?.kind === "group" && next.value === "[" && next.items.every(({ value }) => value === ",")) {
          this.next();
          type = { ...this.since(start), name: "Array", arguments: [type] };
        } else if (this.grammar.typeComesFirst || !this.skipFunctionType()) break;
        else type = { ...this.since(start), name: "", arguments: [] };
      }
      return type;
    });
  }

  private skipBeforeType(): void {
    while (!this.isDone) {
      const isMark = BEFORE_TYPE.has(this.word()) && (!this.seesName() || !/^(?:[.,<>;=]|::|)$/.test(this.word(1)));
      if (isMark || this.word().startsWith("'")) this.next();
      else if (!this.sees("@") || !this.annotation()) return;
    }
  }

  /** The rest of `A.(B) -> C`, `Fn(A) -> B` or `A + Send`. */
  private skipFunctionType(): boolean {
    const parameters = this.sees(".") || this.sees("?.") ? 1 : 0;
    if (this.sees("(", parameters) && (this.sees("->", parameters + 1) || this.grammar.needsMut)) {
      for (let count = 0; count <= parameters; count++) this.next();
      if (this.eat("->")) this.type();
      return true;
    }
    if (!this.grammar.needsMut || !this.eat("+")) return false;
    this.type();
    return true;
  }

  protected namedType(): TypeName | undefined {
    const { start } = this;
    this.eat("::");
    if (!this.seesName()) return undefined;
    const first = this.next();
    let path: Name | Member = this.nameOf(first, first.value);
    let { name } = path;
    let given = this.typeArguments();
    for (
      let links = 0;
      (this.sees(".") || this.sees("::")) && (this.seesName(1) || this.sees("@", 1));
      this.checkDepth(links++)
    ) {
      this.next();
      while (this.sees("@") && this.annotation());
      const property = this.textOf(this.next());
      path = this.member(path, property);
      name = property.value;
      given = this.typeArguments();
    }
    return { source: this.source, start, end: this.endSince(start), name, path, arguments: given ?? [] };
  }

  /** A tuple, a function type, or Rust's `[T]` and `<T as Trait>::Name`. */
  private bracketedType(): TypeName | undefined {
    const { start } = this;
    const slice = this.grammar.needsMut ? this.eatGroup("[") : undefined;
    if (slice) return { ...this.since(start), name: "Array", arguments: this.separated(slice, () => this.type()) };
    if (this.grammar.needsMut && this.typeArguments()) return this.type();
    if (!this.eatGroup("(")) return undefined;
    if (!this.grammar.typeComesFirst && this.eat("->")) this.type();
    return { ...this.since(start), name: "", arguments: [] };
  }

  /** Reads `<...>` if it can be a list of types, and `mayFollow` accepts the token after it. */
  protected typeArguments(mayFollow?: (next: Item | undefined) => boolean): TypeName[] | undefined {
    if (!this.sees("<")) return undefined;
    const pieces: Item[][] = [[]];
    for (let ahead = 1, open = 1, item; ahead < LONGEST_TYPE_ARGUMENTS && (item = this.peek(ahead)); ahead++) {
      if (item.value === ">" && --open === 0) {
        if (mayFollow && !mayFollow(this.peek(ahead + 1))) return undefined;
        this.at += ahead;
        this.next();
        const isLifetime = ([first, second]: Item[]): boolean => !second && first?.value.startsWith("'") === true;
        return pieces.flatMap((piece) => (!isLifetime(piece) && this.inside(piece, () => this.type())) || []);
      }
      if (item.value === "<") open++;
      else if (item.kind !== "name" && item.kind !== "number" && item.value !== ">") {
        if (!IN_TYPE_ARGUMENTS.has(item.value) || (mayFollow && /^(?:&&|[=+])$/.test(item.value))) return undefined;
      }
      if (item.value === "," && open === 1) pieces.push([]);
      else pieces.at(-1)?.push(item);
    }
    return undefined;
  }
}
