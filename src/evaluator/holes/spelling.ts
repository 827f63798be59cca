// Spells what could not be evaluated. The spelling comes from the tree and from the values of constants, so it changes
// with what the code says, and not with how the code is laid out.
import { isWhole, type Call, type Expression } from "../../model/program";
import type { Text } from "../../model/value";
import { lastName } from "../calls";
import type { AbstractValue, Site } from "../abstract-value";
import { evaluate } from "../evaluate";
import { uncalledFrame, type Frame } from "../frame";
import type { Run } from "../run";

const MAX_SPELLED = 200;
const DIGEST_LENGTH = 32;
const MAX_LEVELS = 100;
/** Of a list or an object that is spelled by its contents, and not by its name. */
const MAX_CONSTANT_DEPTH = 4;

/** A long spelling ends in a digest of the whole, so that a change anywhere in it shows. */
function shortened(spelling: string): string {
  if (spelling.length <= MAX_SPELLED) return spelling;
  const { createHash } = require("node:crypto") as typeof import("node:crypto");
  const digest = createHash("sha256").update(spelling, "utf16le").digest("hex").slice(0, DIGEST_LENGTH);
  return `${spelling.slice(0, MAX_SPELLED - DIGEST_LENGTH - 4).replace(/[\ud800-\udbff]$/, "")}...#${digest}`;
}

export class HoleWriter {
  /** How often a spelling has been left unfinished. */
  cuts = 0;
  private readonly spellings = new Map<AbstractValue, string>();
  private level = 0;

  constructor(private readonly run: Run) {}

  spell(value: AbstractValue): string {
    let spelling = this.spellings.get(value);
    if (spelling === undefined) {
      this.spellings.set(value, "...");
      spelling = this.nested(() => this.contents(value));
      this.spellings.set(value, spelling);
    }
    return spelling;
  }

  private nested(spell: () => string): string {
    if (this.level >= MAX_LEVELS || !this.run.spend(1)) {
      this.cuts++;
      return "...";
    }
    this.level++;
    const spelling = shortened(spell());
    this.level--;
    return spelling;
  }

  private contents(given: AbstractValue): string {
    const all = (data: readonly AbstractValue[]): string[] => data.map((inner) => this.spell(inner));
    switch (given.kind) {
      case "text":
        return this.text(given);
      case "scalar":
        return String(given.value);
      case "absent":
        return "undefined";
      case "sequence":
        return `[${all(given.items).join(", ")}]`;
      case "options":
        return `(${all(given.options).join(" | ")})`;
      case "struct":
        return `{${[...given.fields.values()].map(({ key, value }) => all([key, value()]).join(": ")).join(", ")}}`;
      case "unknown":
        return given.isCut ? (lastName(given.expression) ?? "...") : this.syntax(given);
      default:
        return this.syntax(given);
    }
  }

  private text({ value, holes }: Text): string {
    const parts: string[] = [];
    let from = 0;
    for (const { offset, hole } of holes) {
      if (offset > from) parts.push(JSON.stringify(value.slice(from, offset)));
      const inner = this.run.unknowns.get(hole);
      parts.push(inner ? this.spell(inner) : hole.expression);
      from = offset + 1;
    }
    if (from < value.length || value === "") parts.push(JSON.stringify(value.slice(from)));
    this.run.spend(value.length / 64);
    return parts.join(" + ");
  }

  /** Whether a value is plain data. Anything more, a handler for instance, must not find its way into a spelling. */
  private isConstant(given: AbstractValue, depth: number): boolean {
    const all = (data: readonly AbstractValue[]): boolean => data.every((inner) => this.isConstant(inner, depth + 1));
    if (given.kind === "text" || given.kind === "scalar" || given.kind === "absent") return true;
    if (depth >= MAX_CONSTANT_DEPTH || !this.run.spend(1)) return false;
    if (given.kind === "sequence") return all(given.items);
    if (given.kind === "options") return all(given.options);
    return given.kind === "struct" && [...given.fields.values()].every(({ value }) => all([value()]));
  }

  /** An expression by its value where that is a constant or is itself computed, and otherwise as it is written. */
  private value(expression: Expression, frame: Frame): string {
    const given = evaluate(expression, frame);
    if (given.kind === "unknown" || this.isConstant(given, 0)) return this.spell(given);
    return this.nested(() => this.syntax({ expression, frame }));
  }

  private syntax({ expression, frame }: Site): string {
    const value = (inner: Expression): string => this.value(inner, frame);
    const all = (inner: readonly Expression[], separator = ", "): string => inner.map(value).join(separator);
    switch (expression.kind) {
      case "text":
      case "scalar":
        return this.spell(expression);
      case "name":
        return expression.name;
      case "import":
        return expression.name === undefined || isWhole(expression.name) ? expression.module : expression.name;
      case "template":
        return all(expression.parts, " + ");
      case "operation": {
        const { operator, operands } = expression;
        return operands.length === 1 ? `${operator}(${all(operands)})` : `(${all(operands, ` ${operator} `)})`;
      }
      case "array":
        return `[${all(expression.items)}]`;
      case "object": {
        const fields = expression.properties.map(({ key, value: inner }) =>
          key ? `${value(key)}: ${inner.kind === "function" ? "function" : value(inner)}` : value(inner),
        );
        return `{${fields.join(", ")}}`;
      }
      case "spread":
        return `...${value(expression.argument)}`;
      case "member": {
        const { object, property } = expression;
        const isPlain = property.kind === "text" && /^[A-Za-z_$#][\w$]*$/.test(property.value);
        return value(object) + (isPlain ? `.${property.value}` : `[${value(property)}]`);
      }
      case "call":
        return this.call({ expression, frame });
      case "choice":
        return `(${value(expression.test)} ? ${all(expression.arms, " : ")})`;
      case "assign":
        return `${lastName(expression.target) ?? "[...]"} ${expression.operator} ${value(expression.value)}`;
      case "element":
        return `each(${value(expression.collection)})`;
      case "function": {
        const { returns } = expression.body();
        const inner = uncalledFrame({ expression, frame });
        return `() => ${returns.map((returned) => this.value(returned, inner)).join(" | ")}`;
      }
      case "class":
        return expression.name?.value ?? "class";
      case "opaque":
        return expression.children.length === 0 ? expression.label : `${expression.label}(${all(expression.children)})`;
    }
  }

  private call({ expression: { callee, arguments: given }, frame }: Site<Call>): string {
    const called =
      callee.kind === "member"
        ? this.nested(() => this.syntax({ expression: callee, frame }))
        : this.value(callee, frame);
    const spelled = given.map(({ keyword, value }) => (keyword ? `${keyword.value}=` : "") + this.value(value, frame));
    return `${called}(${spelled.join(", ")})`;
  }
}
