// What each of Java, Kotlin, C# and Rust tells the code that they share.
import type { AbstractValue, Class, Closure, Site } from "../../evaluator/abstract-value";
import type { Frame } from "../../evaluator/frame";
import type { Runtime } from "../../evaluator/runtime";
import type { Parts } from "../../evaluator/structs";
import type { DefinedKind } from "../../protocol/fields";
import type { Sdk, Tables } from "../../recognition/forms/row";
import type { Conventions, Guess } from "../../recognition/match";
import type { Declaration, Invocation, Type, Unit } from "./tree";

export interface Dialect {
  readonly sdks: readonly Sdk[];
  /** The SDKs' types that are parts of a definition, with the fields that their constructors take. */
  readonly parts: Readonly<Record<string, readonly (readonly string[])[]>>;
  /** Tried before the guesses that all four languages share. */
  readonly guesses: readonly Guess[];
  /** Library functions of its own, by the last one or two names of what is called. */
  readonly functions: readonly LibraryEntry[];
  readonly beforeAnnotation: string;
  readonly isMacroParameter?: Conventions["isMacroParameter"];
  /** The namespaces that one may stand for, where a file writes it in front of a name. */
  qualify?(namespace: string, unit: Unit): readonly string[];
  /** A file passes on the names that it imports. */
  readonly reexports?: boolean;
  /** A named type goes under `$defs`, so its own description is sent as well as that of a field which has it. */
  readonly sendsTypesApart?: boolean;
  /** What the SDK takes from an annotated function or type, where the annotation does not say it. */
  describe(target: Closure | Class, kind: DefinedKind): Parts;
  /** What annotations and comments say of a field, an enum's constant, or without `owner` a parameter. */
  noteOn(declaration: Declaration, frame: Frame, owner?: Type): Note;
  /** What they add to the schema of a type. */
  keywordsOf(type: Type, frame: Frame): Parts;
  /** The field that tells the variants of an enum apart, or "" if none does. By default, a key around the rest. */
  tagOf?(type: Type, frame: Frame): string | undefined;
}

export interface Note {
  /** In JSON, where that is not the declared name. */
  readonly name?: AbstractValue;
  readonly isRequired?: boolean;
  /** It is no part of the schema. */
  readonly isSkipped?: boolean;
  /** Its own fields stand in its place. */
  readonly isFlattened?: boolean;

  /** `description` and other keywords of JSON Schema. */
  readonly keywords: Parts;
}

export interface Operands extends Site<Invocation> {
  /** What a method is called on. */
  readonly self: AbstractValue;
  /** The positional arguments. */
  readonly given: readonly AbstractValue[];
}

/** One that gives undefined leaves the call to the next entry. */
export type LibraryEntry = readonly [RegExp, (call: Operands) => AbstractValue | undefined];

export interface BraceRuntime extends Runtime {
  readonly dialect: Dialect;
  readonly rows: Tables;
  /** The dialect's own, and the shared ones. */
  readonly functions: readonly LibraryEntry[];
}

export const runtimeOf = ({ run }: Frame): BraceRuntime => run.runtime as BraceRuntime;
