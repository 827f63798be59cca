// The uses of each name in a file. A body that is parsed on first use is indexed only once a question concerns it.
import { groupBy } from "../../model/collections";
import {
  isWhole,
  type Binding,
  type ClassLiteral,
  type FunctionLiteral,
  type Import,
  type Program,
} from "../../model/program";
import { Indexer, type Declaration } from "./indexer";
import type { Subject, Use } from "./sinks";

const MANY_IMPORTS = 50;

export class Uses extends Indexer {
  private importsByKey?: Map<string | undefined, Import[]>;
  private indexedImports = 0;
  private readonly asked = new Set<Subject>();

  constructor(program: Program, selfNames: readonly string[]) {
    super(program, selfNames);
    this.scope(program.scope);
    for (const [name, value] of program.exports ?? []) this.expression(value, { kind: "exported", name });
    if (!program.exports)
      for (const [name, binding] of program.scope.bindings) this.add(binding, { kind: "exported", name });
  }

  of(subject: Subject): readonly Use[] {
    if (this.pending.length > 0 && !this.asked.has(subject)) {
      this.asked.add(subject);
      if (typeof subject === "string") this.enterSpelling(subject);
      else if (!("kind" in subject)) {
        const declaration = this.declarationOf(subject);
        if (declaration) this.enterSpelling(declaration.name, declaration.literal);
      }
    }
    return this.uses.get(subject) ?? [];
  }

  private enterSpelling(name: string, outer?: FunctionLiteral): void {
    const word = new RegExp(`(?<!\\w)${name.replace(/\W/g, ".")}(?!\\w)`);
    this.expand(
      ({ source, start, end }) =>
        (!outer || (start >= outer.start && end <= outer.end)) && word.test(source.text.slice(start, end)),
    );
  }

  /** The imports that are worth a closer look, for a top-level name of the file at `path`. */
  importsThatMayGive(name: string, path: string, resolve: (module: string) => readonly string[]): Import[] {
    // A function may import for itself.
    this.of(name);
    // A file may import thousands of others, and each of them asks.
    if (this.importsByKey === undefined || this.indexedImports < this.imports.length) {
      this.indexedImports = this.imports.length;
      this.importsByKey = groupBy(this.imports, ({ module, name: imported }) => {
        const paths = imported === undefined || isWhole(imported) ? resolve(module) : undefined;
        // What a namespace holds may come from further files.
        return !paths ? imported : paths.length === 1 && this.imports.length > MANY_IMPORTS ? paths[0] : undefined;
      });
    }
    const stem = /([^/]*?)(?:\/__init__)?\.\w+$/.exec(path)?.[1];
    return [...new Set([name, path, stem, undefined].flatMap((key) => this.importsByKey?.get(key) ?? []))];
  }

  /** The uses of `this` in a class's own members. */
  ofSelf(owner: ClassLiteral): readonly Use[] {
    if (!this.selves.has(owner)) this.selves.set(owner, []);
    this.expand((literal) => literal.start >= owner.start && literal.end <= owner.end);
    return this.selves.get(owner) ?? [];
  }

  /** Indexes the body of a function, and of those around it. */
  enter(at: { readonly start: number; readonly end: number }): void {
    this.expand(
      (literal) => (literal.name ?? literal.parameters[0] ?? literal).start <= at.start && at.end <= literal.end,
    );
  }

  declarationOf(binding: Binding): Declaration | undefined {
    if (!this.declarations.has(binding)) this.enter(binding);
    return this.declarations.get(binding);
  }

  private expand(isWanted: (literal: FunctionLiteral) => boolean): void {
    // Indexing a body may add the functions inside it.
    for (let waiting = this.pending.splice(0), left: typeof waiting = []; ; waiting = this.pending.splice(0)) {
      if (waiting.length === 0) return void (this.pending = left);
      for (const one of waiting) {
        if (!isWanted(one.literal)) left.push(one);
        else this.within(one.around, () => this.body(one.literal));
      }
    }
  }
}

/** An index belongs to a syntax tree, and lasts as long. */
const INDEXES = new WeakMap<Program, Uses>();

export function usesIn(program: Program, selfNames: readonly string[]): Uses {
  let uses = INDEXES.get(program);
  if (!uses) INDEXES.set(program, (uses = new Uses(program, selfNames)));
  return uses;
}
