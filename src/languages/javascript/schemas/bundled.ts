// A schema library that is part of a bundle has no module name, and once minified no other names. Its builders are known
// by their code: each makes an instance whose `type` (Zod 4) or `typeName` (Zod 3) says what it is a schema of.
import { optionsOf, type AbstractValue, type Closure, type Site } from "../../../evaluator/abstract-value";
import { lastName, receiverOf } from "../../../evaluator/calls";
import { evaluate } from "../../../evaluator/evaluate";
import { uncalledFrame } from "../../../evaluator/frame";
import { fieldOf } from "../../../evaluator/structs";
import { lookUp, type Call, type Expression } from "../../../model/program";

const MAX_BUILDER_LENGTH = 2000;
const DEFINES_DESCRIBE = /\bdescribe(?:\([\w$]+\) ?\{| ?[=:] ?(?:function|\(?[\w$]+\)? ?=>))/;
const TYPE_NAME = /\btypeName: ?[\w$]+\.Zod(\w+)/;
const TYPE = /\btype: ?"(\w+)"/;
/** Types that are not named as their builder is. */
const BUILDERS: Readonly<Record<string, string>> = { default: "_default", pipe: "pipeline" };

function isInLibrary({ frame: { run, program } }: Site): boolean {
  return run.remember(isInLibrary, program, () => DEFINES_DESCRIBE.test(program.source.text));
}

function typeMadeBy({ expression: { source, start, end } }: Closure): string | undefined {
  const code = end - start > MAX_BUILDER_LENGTH ? "" : source.text.slice(start, end);
  // One that adds words of its own is evaluated like any other function.
  if (!/\bnew [\w$]+\(/.test(code) || /descri|\btitle\b/.test(code)) return undefined;
  const type = (TYPE_NAME.exec(code) ?? TYPE.exec(code))?.[1]?.toLowerCase();
  if (type === "union" && code.includes("discriminator")) return "discriminatedunion";
  if (type === "number" && /"(?:safeint|u?int32)"/.test(code)) return "int";
  return type !== undefined && Object.hasOwn(BUILDERS, type) ? BUILDERS[type] : type;
}

/** Zod 4's `string(options)` only calls `_string(ZodString, options)`. */
function delegateOf(closure: Closure): Closure | undefined {
  const { parameters } = closure.expression;
  const { returns, scope } = closure.expression.body();
  const [call] = returns;
  if (scope.statements.length !== 1 || call?.kind !== "call" || call.arguments.length !== parameters.length + 1)
    return undefined;
  const isPassedOn = call.arguments.every(
    ({ value }, index) => value.kind === "name" && (index === 0 || value.name === parameters[index - 1]?.name.value),
  );
  const callee = isPassedOn ? evaluate(call.callee, uncalledFrame(closure)) : undefined;
  return callee?.kind === "closure" ? callee : undefined;
}

function builderOf(value: AbstractValue | undefined): string | undefined {
  const [closure, other] = value ? optionsOf(value).filter(({ kind }) => kind !== "unknown") : [];
  if (closure?.kind !== "closure" || other || closure.expression.end - closure.expression.start > MAX_BUILDER_LENGTH)
    return undefined;
  return closure.frame.run.remember(builderOf, closure.expression, () => {
    const type = typeMadeBy(closure) ?? typeMadeBy(delegateOf(closure) ?? closure);
    return type !== undefined && isInLibrary(closure) ? type : undefined;
  });
}

/** A bundled CommonJS module is not followed, but what it exports keeps its name: `import_zod.z.string()`. */
function isExportedAsZ(written: Expression, value: AbstractValue): boolean {
  if (value.kind === "unknown" && lastName(value.expression) === "z") return true;
  const read = written.kind === "name" ? lookUp(written.scope, written.name)?.initial : written;
  const isUnknown = optionsOf(value).every(({ kind }) => kind === "unknown" || kind === "absent");
  return isUnknown && read?.kind === "member" && lastName(read) === "z";
}

/** The name, in lower case, of the bundled library's builder that a call is of. */
export function bundledBuilder(site: Site<Call>): string | undefined {
  const { callee } = site.expression;
  // The library's namespace has kept the names of its members.
  const receiver = receiverOf(site);
  const isInNamespace =
    builderOf(fieldOf(receiver, "string")) === "string" ||
    (callee.kind === "member" && receiver !== undefined && isExportedAsZ(callee.object, receiver));
  return isInNamespace ? lastName(callee)?.toLowerCase() : builderOf(evaluate(callee, site.frame));
}
