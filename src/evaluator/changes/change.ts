// What following an object finds: the code that may change it, and where that code stands.
import type { ClassLiteral, Expression, Program } from "../../model/program";
import type { Class } from "../abstract-value";
import { evaluate } from "../evaluate";
import type { Frame } from "../frame";
import { memberFrame } from "../members";
import type { Run } from "../run";

/** A place in the code. It belongs to no run, so another run can evaluate it. */
export interface Place {
  readonly program: Program;
  readonly owner?: ClassLiteral;
}

export function frameAt(run: Run, { program, owner }: Place): Frame {
  const frame = run.frameOf(program);
  return owner ? memberFrame(evaluate(owner, frame) as Class) : frame;
}

/** What is done with a member. It is followed only if the member is read, and turns out to be an object. */
export interface Part {
  readonly kind: "part";
  readonly path: readonly string[];
  follow(): readonly Effect[];
}

export type Effect = Change | Part;

export interface Change extends Place {
  /** The keys from the object to the part that is changed. */
  readonly path: readonly string[];
  /**
   * `replace`: the part is assigned to, or deleted. `add`: a collection gains items. `rearrange`: it loses or reorders
   * some. `method`: one of the object's own methods is called. `any`: code that is not followed gets hold of it.
   */
  readonly kind: "replace" | "add" | "rearrange" | "method" | "any";
  readonly by: Expression;
  /** For `any`: the object's position among the arguments of the call. */
  readonly index?: number;
}

export function withPath(effect: Effect, path: readonly string[]): Effect {
  if (effect.kind === "part") return { kind: "part", path, follow: effect.follow };
  const { kind, program, owner, by, index } = effect;
  return { kind, path, program, owner, by, index };
}
