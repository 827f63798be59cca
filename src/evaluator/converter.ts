// Turns what was evaluated into the Values of a definition, which keep nothing of the program.
import { MAX_DEPTH } from "../model/limits";
import type { Location } from "../model/source";
import type { Entry, Hole, Text, Value } from "../model/value";
import { unknown, type AbstractValue, type Site, type Unknown } from "./abstract-value";
import { HoleWriter } from "./holes/spelling";
import { proseAmong } from "./holes/text-inputs";
import { Tracer } from "./holes/tracer";
import type { Run } from "./run";

/** Of one definition, counting a shared part as often as it is used, as whoever reads the definition will. */
const MAX_WEIGHT = 500_000;
const CHARACTERS_PER_WEIGHT = 16;

interface Converted {
  readonly value?: Value;
  readonly weight: number;
  readonly isCut: boolean;
}

const NOTHING: Converted = { weight: 0, isCut: false };

export const locationOf = ({ source, start, end }: Location): Location => ({ source, start, end });

/** The inputs that may be text for a model, and that a hole's expression does not show already. */
function unspelled(inputs: readonly Text[], expression: string): Text[] {
  const isSpelled = ({ value, holes }: Text): boolean =>
    holes.length === 0 && expression.includes(JSON.stringify(value));
  return [...proseAmong(new Set(inputs))].filter((input) => /[^\s!-/:-@[-`{-~]/.test(input.value) && !isSpelled(input));
}

export class Converter {
  private readonly speller: HoleWriter;
  private readonly tracer: Tracer;
  private readonly done = new Map<AbstractValue, Converted>();

  constructor(private readonly run: Run) {
    this.speller = new HoleWriter(run);
    this.tracer = new Tracer(run);
  }

  /** The strings that flow into holes. It grows as more is converted. */
  get holeInputs(): ReadonlySet<Text> {
    return this.tracer.inputs;
  }

  /** There is no value for a function, a class, a module or what is absent. */
  convert(value: AbstractValue, depth = 0): Converted {
    if (value.kind === "text" && value.holes.length === 0) return this.text(value);
    let converted = this.done.get(value);
    if (!converted) {
      // An object that holds itself ends there.
      this.done.set(value, NOTHING);
      converted = this.compute(value, depth);
      this.done.set(value, converted);
    }
    return converted;
  }

  private compute(given: AbstractValue, depth: number): Converted {
    if (given.kind === "scalar") return { value: given, weight: 1, isCut: false };
    if (given.kind === "text") return this.text(given);
    if (given.kind === "unknown") return this.hole(given);
    if (given.kind !== "struct" && given.kind !== "sequence" && given.kind !== "options") return NOTHING;
    if (depth >= MAX_DEPTH / 2) return this.cut(given);

    let weight = 1;
    let isCut = false;
    const part = (inner: AbstractValue): Value | undefined => {
      let converted = this.convert(inner, depth + 1);
      if (weight + converted.weight > MAX_WEIGHT) converted = this.cut(given);
      weight += converted.weight;
      isCut ||= converted.isCut;
      return converted.value;
    };
    const parts = (data: readonly AbstractValue[]): Value[] => data.map(part).filter((inner) => inner !== undefined);
    const { source, start, end } = given.expression;
    let value: Value | undefined;
    if (given.kind === "sequence") value = { kind: "list", source, start, end, items: parts(given.items) };
    else if (given.kind === "options") {
      const options = parts(given.options);
      value = options.length > 1 ? { kind: "either", source, start, end, options } : options[0];
    } else {
      const entries: Entry[] = [];
      for (const field of given.fields.values()) {
        const inner = part(field.value());
        if (inner) entries.push({ key: field.key, value: inner });
      }
      value = { kind: "mapping", source, start, end, entries };
    }
    return { value, weight, isCut };
  }

  private cut(site: Site): Converted {
    return this.hole(unknown(site, { isCut: true }));
  }

  private hole(value: Unknown): Converted {
    const { cuts } = this.speller;
    const loop = this.run.openLoop;
    const expression = this.speller.spell(value);
    this.run.openLoop = loop;
    const { inputs, builder, isCut } = this.tracer.trace(value);
    // The name of an object that is listed is pinned with that object, so adding a tool to a registry changes no hole.
    const pinned = inputs.filter((input) => !this.run.holders.has(input));
    const { source, start, end } = value.expression;
    const hole: Hole = {
      kind: "hole",
      source,
      start,
      end,
      expression,
      inputs: value.isRearranged || pinned.length === 0 ? [] : unspelled(pinned, expression),
      builder: builder && locationOf(builder),
    };
    return { value: hole, weight: 1, isCut: isCut || this.speller.cuts > cuts };
  }

  /** Fills in the holes, which were left blank while it was not known that they would be wanted. */
  private text(text: Text): Converted {
    let isCut = false;
    for (const { hole } of text.holes) {
      const value = this.run.unknowns.get(hole);
      const converted = value && this.convert(value);
      if (converted) Object.assign(hole, converted.value as Hole);
      isCut ||= converted?.isCut ?? false;
    }
    return { value: text, weight: 1 + text.value.length / CHARACTERS_PER_WEIGHT, isCut };
  }
}
