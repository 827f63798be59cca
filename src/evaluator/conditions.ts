// Conditions that a subclass or a caller decides: `switch (this.operation)`, or `if (isReadOnly)` on a parameter.
// Other conditions are not worked out. Each of their branches counts, so that no text can hide behind a constant.
import { lookUp, type Choice, type Expression, type FunctionLiteral } from "../model/program";
import { either, stringOf, unknown, type AbstractValue } from "./abstract-value";
import { evaluate } from "./evaluate";
import type { Frame } from "./frame";
import { childrenOf } from "./syntax";

/** Of the tests that have failed before a branch of a long chain, so many are noted. */
export const MAX_FAILED_TESTS = 16;

/** The object at hand, or its class. */
function isOwn(object: Expression, selfNames: readonly string[]): boolean {
  if (object.kind === "name") return selfNames.includes(object.name);
  const isClass =
    object.kind === "member" && object.property.kind === "text" && object.property.value === "constructor";
  return isClass && isOwn(object.object, selfNames);
}

type Search = (test: Expression, selfNames: readonly string[], counts: (part: Expression) => unknown) => boolean;

/** Whether a test reads `this.member` or a name for one, and `counts` holds for that part. */
const hasOwnMember: Search = (test, selfNames, counts) => {
  if (selfNames.length === 0) return false;
  const read = test.kind === "name" ? lookUp(test.scope, test.name)?.initial : test;
  if (read?.kind === "member" && isOwn(read.object, selfNames)) return Boolean(counts(test));
  return childrenOf(test).some((child) => hasOwnMember(child, selfNames, counts));
};

function hasParameter(test: Expression, counts: (part: Expression) => unknown): boolean {
  if (test.kind === "operation") return test.operands.some((operand) => hasParameter(operand, counts));
  const binding = test.kind === "name" ? lookUp(test.scope, test.name) : undefined;
  return binding !== undefined && !binding.initial && Boolean(counts(test));
}

/** Whether a test reads `this.member` or a name that may be a parameter, and `counts` holds for that part. */
export function hasSetting(
  test: Expression,
  selfNames: readonly string[],
  counts: (part: Expression) => unknown = () => true,
): boolean {
  return hasOwnMember(test, selfNames, counts) || hasParameter(test, counts);
}

function literalOf(expression: Expression, frame: Frame): { value: unknown } | undefined {
  const value = evaluate(expression, frame);
  return value.kind === "scalar" || (value.kind === "text" && stringOf(value) !== undefined) ? value : undefined;
}

/** Whether one of the parts of a test is a literal for this class, or in this call. */
const readsLiteral = (search: Search, test: Expression, frame: Frame): boolean =>
  search(test, frame.run.runtime.selfNames, (part) => literalOf(part, frame));

const mayDecide = ({ self, caller }: Frame): boolean => self !== undefined || caller !== undefined;

function truthOf(test: Expression, frame: Frame): boolean | undefined {
  if (!readsLiteral(hasSetting, test, frame)) return undefined;
  if (test.kind !== "operation") {
    const literal = literalOf(test, frame);
    return literal && Boolean(literal.value);
  }
  const { operator, operands } = test;
  if (/^[=!]==?$/.test(operator)) {
    const [left, right] = operands.map((operand) => literalOf(operand, frame));
    const isComparable = left && right && operands.length === 2 && typeof left.value === typeof right.value;
    return isComparable ? (left.value === right.value) === operator.startsWith("=") : undefined;
  }
  if (operator !== "!" && operator !== "&&" && operator !== "||") return undefined;
  const truths = operands.map((operand) => truthOf(operand, frame));
  if (operator === "!") return truths[0] === undefined ? undefined : !truths[0];
  const decisive = operator === "||";
  return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
}

/** A test that a subclass decides, and that cannot be worked out, is a hole. That pins what it reads. */
function holesFor(test: Expression | undefined, frame: Frame): AbstractValue[] {
  const isOpen = test && frame.self && readsLiteral(hasOwnMember, test, frame) && truthOf(test, frame) === undefined;
  return isOpen ? [frame.run.remember(test, frame, () => unknown({ expression: test, frame }))] : [];
}

export function armValues({ test, arms }: Choice, frame: Frame): AbstractValue[] {
  const truth = mayDecide(frame) && arms.length === 2 ? truthOf(test, frame) : undefined;
  const possible = truth === undefined ? arms : arms.slice(truth ? 0 : 1, truth ? 1 : 2);
  return [...possible.map((arm) => evaluate(arm, frame)), ...(arms.length === 2 ? holesFor(test, frame) : [])];
}

/** False for an assignment or a returned value that stands in a branch which this object or call never takes. */
export function mayRun(statement: Expression, frame: Frame): boolean {
  const condition = mayDecide(frame) && frame.program.conditions?.get(statement);
  return !condition || truthOf(condition, frame) !== false;
}

/** The value that a statement assigns or returns, with a hole for the condition that it stands under. */
export function pinned(statement: Expression, value: AbstractValue, frame: Frame): AbstractValue {
  const holes = holesFor(frame.program.conditions?.get(statement), frame);
  return holes.length > 0 ? either({ expression: statement, frame }, [value, ...holes]) : value;
}

export function returnedValues(literal: FunctionLiteral, frame: Frame): AbstractValue[] {
  const possible = literal.body().returns.filter((returned) => mayRun(returned, frame));
  return possible.map((returned) => pinned(returned, evaluate(returned, frame), frame));
}
