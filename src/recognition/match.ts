// What the search shows to the matchers, what they find, and what each language tells them.
import type { AbstractValue, Closure, Site } from "../evaluator/abstract-value";
import type { Parts } from "../evaluator/structs";
import type { DefinitionKind, Group, InstructionPlace } from "../model/definition";
import type { Assign, Call, ClassLiteral, Expression, FunctionLiteral, ObjectLiteral } from "../model/program";
import type { Hole, Text } from "../model/value";
import type { DefinedKind } from "../protocol/fields";
import type { Hint } from "../protocol/hints";
import type { Sdk, Tables } from "./forms/row";

export type Visited = Call | ObjectLiteral | FunctionLiteral | ClassLiteral | Assign;

/**
 * An expression that the search has come to. Outer ones come first. A visit is repeated for each item of a loop that
 * it depends on, and for each call of a factory that holds it.
 */
export interface Visit<Kind extends Expression = Visited> extends Site<Kind> {
  readonly context: Context;
  /** The expression that this one is directly in. */
  readonly parent?: Expression;
  /** The nearest variable, key, member or function name above it. */
  readonly label?: string;
  /** Its key in an object literal. A call hands this, and `list`, on to its arguments. */
  readonly key?: Expression;
  /** The array or object literal that it is an item of. */
  readonly list?: Group;
}

/** What holds for a whole file. */
export interface Context {
  readonly conventions: Conventions;
  readonly rows: Tables;
  /** The wrapper functions that the policy names. Their arguments are metadata. */
  readonly wrappers: ReadonlySet<string>;
  /** Whether the file or its package has to do with MCP. */
  concernsMcp(): boolean;
}

/** A definition as a matcher sees it. Repeats, and schemas that another definition uses, are dropped later. */
export interface Match {
  /** `metadata` is checked, but is no definition. */
  readonly kind: DefinitionKind | "metadata";
  /** With the protocol's keys. Functions, classes and absent fields are left out of the definition. */
  readonly value: AbstractValue;
  /** Absent for metadata. */
  readonly place?: InstructionPlace;
  /** What a model calls it by. It is taken only if it is a string that is not wholly computed. */
  readonly name?: AbstractValue;
  /** By default, what `name` spells if it is not taken, or else the visit's label. */
  readonly label?: string | Text;
  readonly group?: Group;
  /** Where it is declared, if not at the visit: a function that is registered elsewhere, for instance. */
  readonly site?: Site;
  /** It was found at the call that registers it, which says better what is delivered than the object alone. */
  readonly isRegistration?: boolean;
  /** A server is given it here. */
  readonly isServed?: boolean;
  /** It is made from a function that is not known. */
  readonly isUnknownFunction?: boolean;
  /** The call only looks like a registration. If the function is a factory that can be read, what it makes wins. */
  readonly isGuess?: boolean;
  /** It only copies the members of something else, so it counts only where a loop or a factory completes it. */
  readonly isCopy?: boolean;
  /** What it was made from. A match for the literal, function or class behind one of these is a repeat. */
  readonly claims?: readonly (AbstractValue | undefined)[];
}

/** Recognises code that no SDK prescribes, such as a project's own wrapper functions. */
export interface Guess<Kind extends Visited["kind"] = Visited["kind"]> {
  readonly on: Kind;
  /** For the prefilter: code that it can match has one of these names in a call, keys of a hint, or the pattern. */
  readonly needs: { readonly calls?: readonly string[]; readonly keys?: readonly Hint[]; readonly pattern?: RegExp };
  match(visit: Visit<Extract<Visited, { kind: Kind }>>): readonly Match[] | undefined;
}

/** What a server learns from a function that it is given. */
export interface DescribedFunction {
  readonly site: Site;
  readonly fields: Parts;
  /** Text that may be sent too, such as a docstring that a description replaces. */
  readonly metadata?: readonly AbstractValue[];
}

/** How a language's code declares definitions. */
export interface Conventions {
  readonly sdks: readonly Sdk[];
  /** Tried in order, on what no SDK's row matches. */
  readonly guesses: readonly Guess[];
  /** The characters that can follow a key, for the prefilter. By default, `:` and `=`. */
  readonly afterKey?: string;
  /** What stands before the name of an annotation, as a pattern for the prefilter. By default, `@`, `.`, `[` or `,`. */
  readonly beforeAnnotation?: string;
  /** Function bodies are parsed on first use, so those that the prefilter rules out are never entered. */
  readonly parsesLazily?: boolean;
  /** The label of a server's instructions. By default, the name of the variable or function around them. */
  readonly instructionsLabel?: string;
  /** Whether a class is an SDK's own, which a bundle holds a copy of. */
  isSdkClass?(literal: ClassLiteral): boolean;
  /** Whether a hole stands for what a macro is given. */
  readonly isMacroParameter?: (hole: Hole) => boolean;
  /** A value under the keys that it has in JSON. */
  toJson?(value: AbstractValue): AbstractValue;
  /** The object that a literal or a chain of calls makes, if a `record` row may name its type, with its later changes. */
  recordAt?(
    visit: Visit<Call | ObjectLiteral>,
  ): { readonly value: AbstractValue; readonly isOrigin: boolean } | undefined;
  /** What is given as a schema, such as a class or a string of JSON, as JSON Schema. */
  toSchema?(site: Site, given: AbstractValue): AbstractValue;
  /** Whether a value is an object of a schema library. */
  isSchema?(value: AbstractValue): boolean;
  /** The schema that an SDK infers from the type of a handler's parameter. */
  handlerSchema?(handler: Closure): AbstractValue | undefined;
  /** The fields that an SDK takes from each function that a value may be. */
  describe?(value: AbstractValue, kind: DefinedKind): readonly DescribedFunction[];
}
