// Spells what could not be evaluated. The spelling comes from the tree and from the values of constants, so it changes
// with what the code says, and not with how the code is laid out.
import { createHash } from "node:crypto";
import type { Expression } from "../../model/program";
import type { Hole, Text } from "../../model/value";
import { findBuilder } from "./builders";
import { lastName } from "./calls";
import type { Datum, Site, Unknown } from "./datum";
import { evaluate } from "./evaluate";
import { innerFrame, type Frame } from "./frame";
import { isWhole } from "./imports";
import type { Run } from "./run";

const MAX_SPELLED = 200;
const MAX_LEVELS = 100;
/** Their first argument is looked for or taken out, so it is not part of the result. */
const SEARCHES = /^(?:replace(?:_?all)?|sub|split|[lr]?strip|trim\w*|includes|contains|(?:starts|ends)_?with|test)$/i;

/** A canonical spelling, with the strings that flow into what it spells. */
interface Spelling {
  readonly text: string;
  readonly inputs: readonly (Spelling | Text)[];
  readonly isCut: boolean;
}

const plain = (text: string, isCut = false): Spelling => ({ text, inputs: [], isCut });
const withoutInputs = ({ text }: Spelling): Spelling => plain(text);

function spelling(text: string, inputs: readonly (Spelling | Text)[]): Spelling {
  const isCut = inputs.some((input) => "isCut" in input && input.isCut);
  if (text.length <= MAX_SPELLED) return { text, inputs, isCut };
  const digest = createHash("sha256").update(text, "utf16le").digest("hex").slice(0, 32);
  return { text: `${text.slice(0, MAX_SPELLED - 40).replace(/[\ud800-\udbff]$/, "")}...#${digest}`, inputs, isCut };
}

function listed(open: string, parts: readonly Spelling[], close: string, separator = ", "): Spelling {
  return spelling(open + parts.map(({ text }) => text).join(separator) + close, parts);
}

export class HoleSpeller {
  /** The strings that flow into the holes spelled so far. */
  readonly inputs = new Set<Text>();
  private readonly spellings = new Map<Datum, Spelling>();
  private readonly drained = new Set<Spelling>();
  private level = 0;

  constructor(private readonly run: Run) {}

  /** The hole for an Unknown, and whether a limit had a part in it. */
  holeOf(datum: Unknown): { hole: Hole; isCut: boolean } {
    const spelled = this.datum(datum);
    this.drain(spelled);
    const { source, start, end } = datum.expression;
    const builder = findBuilder(datum);
    const hole: Hole = { kind: "hole", source, start, end, expression: spelled.text, ...(builder && { builder }) };
    return { hole, isCut: spelled.isCut };
  }

  private drain(first: Spelling): void {
    const pending: (Spelling | Text)[] = [first];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if ("kind" in next) this.inputs.add(next);
      else if (!this.drained.has(next)) {
        this.drained.add(next);
        for (const input of next.inputs) pending.push(input);
      }
    }
  }

  private datum(datum: Datum): Spelling {
    let spelled = this.spellings.get(datum);
    if (!spelled) {
      this.spellings.set(datum, plain("..."));
      spelled = this.nested(() => this.spell(datum));
      this.spellings.set(datum, spelled);
    }
    return spelled;
  }

  private nested(spell: () => Spelling): Spelling {
    if (this.level >= MAX_LEVELS || !this.run.spend(1)) return plain("...", true);
    this.level++;
    const spelled = spell();
    this.level--;
    return spelled;
  }

  private spell(datum: Datum): Spelling {
    const all = (data: readonly Datum[]): Spelling[] => data.map((inner) => this.datum(inner));
    switch (datum.kind) {
      case "text":
        return this.text(datum);
      case "scalar":
        return plain(String(datum.value));
      case "absent":
        return plain("undefined");
      case "sequence":
        return listed("[", all(datum.items), "]");
      case "options":
        return listed("(", all(datum.options), ")", " | ");
      case "struct": {
        const fields = [...datum.fields.values()];
        return listed(
          "{",
          fields.map((field) => listed("", all([field.key, field.value()]), "", ": ")),
          "}",
        );
      }
      case "unknown": {
        if (datum.isCut) return plain(lastName(datum.expression) ?? "...", true);
        const own = this.syntax(datum);
        return spelling(own.text, [own, ...all(datum.inputs ?? [])]);
      }
      default:
        return this.syntax(datum);
    }
  }

  private text(text: Text): Spelling {
    const parts: Spelling[] = [];
    let from = 0;
    const keep = (end: number): void => {
      if (end > from || text.value === "") parts.push(plain(JSON.stringify(text.value.slice(from, end))));
    };
    for (const { offset, hole } of text.holes) {
      keep(offset);
      const inner = this.run.unknowns.get(hole);
      parts.push(inner ? this.datum(inner) : plain(hole.expression));
      from = offset + 1;
    }
    keep(text.value.length);
    this.run.spend(text.value.length / 64);
    const joined = listed("", parts, "", " + ");
    return spelling(joined.text, [joined, text]);
  }

  /** An expression by its value where it has one, and otherwise as it is written. */
  private value(expression: Expression, frame: Frame): Spelling {
    const datum = evaluate(expression, frame);
    const isNamed = ["closure", "class", "module"].includes(datum.kind) && expression.kind !== "function";
    return isNamed ? this.nested(() => this.syntax({ expression, frame })) : this.datum(datum);
  }

  private syntax({ expression, frame }: Site): Spelling {
    const value = (inner: Expression): Spelling => this.value(inner, frame);
    switch (expression.kind) {
      case "text":
      case "scalar":
        return this.datum(expression);
      case "name":
        return plain(expression.name);
      case "import":
        return plain(expression.name === undefined || isWhole(expression.name) ? expression.module : expression.name);
      case "template":
        return listed("", expression.parts.map(value), "", " + ");
      case "operation": {
        const operands = expression.operands.map(value);
        const { operator } = expression;
        return operands.length === 1
          ? listed(`${operator}(`, operands, ")")
          : listed("(", operands, ")", ` ${operator} `);
      }
      case "array":
        return listed("[", expression.items.map(value), "]");
      case "spread":
        return listed("...", [value(expression.argument)], "");
      case "member": {
        const { object, property } = expression;
        const isPlain = property.kind === "text" && /^[\w$#]+$/.test(property.value);
        const key = isPlain ? plain(`.${property.value}`) : withoutInputs(listed("[", [value(property)], "]"));
        return listed("", [this.receiver(object, frame), key], "", "");
      }
      case "call": {
        const { callee } = expression;
        const searches = callee.kind === "member" && SEARCHES.test(lastName(callee) ?? "");
        const given = expression.arguments.map(({ keyword, value: inner }, index) => {
          const spelled = listed(keyword ? `${keyword.value}=` : "", [value(inner)], "");
          return searches && index === 0 ? withoutInputs(spelled) : spelled;
        });
        const called =
          callee.kind === "member" ? this.nested(() => this.syntax({ expression: callee, frame })) : value(callee);
        return listed("", [called, listed("(", given, ")")], "", "");
      }
      case "choice": {
        const arms = listed("", expression.arms.map(value), "", " : ");
        return listed("(", [withoutInputs(value(expression.test)), arms], ")", " ? ");
      }
      case "assign":
        return listed(`${expression.operator} `, [value(expression.value)], "");
      case "element":
        return listed("each(", [value(expression.collection)], ")");
      case "function": {
        const { scope, returns } = expression.body();
        const inner = innerFrame(frame, { scope });
        return listed(
          "() => ",
          returns.map((returned) => this.value(returned, inner)),
          "",
          " | ",
        );
      }
      case "class":
        return plain(expression.name?.value ?? "class");
      case "object":
        return value(expression);
      case "opaque":
        if (expression.children.length === 0) return plain(expression.label);
        return listed(`${expression.label}(`, expression.children.map(value), ")");
    }
  }

  /** A named object is spelled by its name: its other fields are no part of a member's value. */
  private receiver(expression: Expression, frame: Frame): Spelling {
    const isNamedObject = lastName(expression) !== undefined && evaluate(expression, frame).kind === "struct";
    return isNamedObject ? this.nested(() => this.syntax({ expression, frame })) : this.value(expression, frame);
  }
}
