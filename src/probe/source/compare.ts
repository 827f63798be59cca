// One delivered definition against one in the source. Every text on the wire must be accounted for by the source, by a
// hole in it, or by what SDKs generate. SDKs lay a schema out in many ways, so it is compared parameter by parameter.
import { isJsonObject, pointerTo, type JsonObject } from "../../model/json";
import type { Json } from "../../model/report";
import { isGenerated, isWordless, type Manner } from "./generated";
import { childrenOf, entriesOf, membersOf, objectsIn, resolve, type Placed, type Shown } from "./nodes";
import { canBeOneOf, isHole, memberOf, optionsOf } from "./text";

export interface Mismatch {
  /** A JSON Pointer into the delivered definition. */
  readonly field: string;
  /** Absent where the wire adds the text. */
  readonly shown?: Json;
  /** Absent where the wire lacks it. */
  readonly delivered?: Json;
}

const SCHEMAS = ["inputSchema", "outputSchema"];
const BRANCHES = ["anyOf", "oneOf", "allOf"];
const LIBRARIES = ["$defs", "definitions"];
const INNER = [["items", "prefixItems"], ["additionalProperties"], ["propertyNames"]];
const CHOICES = ["enum", "const"];
const STRUCTURE = new Set([...BRANCHES, ...INNER.flat(), "properties"]);
const NOTHING: Shown = { nodes: [], isOpen: false };
const UNKNOWN: Shown = { nodes: [], isOpen: true };

export function mismatchesOf(shown: Json, delivered: Json, manner: Manner): Mismatch[] {
  if (!isJsonObject(delivered)) return canBeOneOf([shown], delivered) ? [] : [{ field: "", shown, delivered }];
  return new Comparison(shown, delivered, manner).run();
}

class Comparison {
  private readonly found: Mismatch[] = [];
  private readonly top: Shown;
  /** A `$ref` is followed once, which keeps the cost linear and ends every cycle. */
  private readonly followed = new Set<Json>();
  /** A queue, since a chain of `$ref` can be longer than the stack. */
  private readonly queue: (() => void)[] = [];
  private roots: { shown: readonly Json[]; delivered: Placed } = { shown: [], delivered: { value: null, field: "" } };

  constructor(
    shown: Json,
    private readonly delivered: JsonObject,
    private readonly manner: Manner,
  ) {
    this.top = objectsIn(optionsOf(shown));
  }

  run(): Mismatch[] {
    const { top, delivered, manner } = this;
    const name = typeof delivered.name === "string" ? delivered.name : "";
    for (const [key, value] of Object.entries(delivered)) {
      const placed = { value, field: pointerTo([key]) };
      const stated = membersOf(top, [key]);
      const isUnknown = stated.length === 0 && (top.isOpen || manner.infersSchemas);
      if (SCHEMAS.includes(key)) this.wholeSchema(isUnknown ? undefined : stated, placed);
      else if (key === "arguments" && Array.isArray(value)) this.arguments(isUnknown ? undefined : stated, value);
      else this.member(top, key, placed, name);
    }
    const [description] = membersOf(top, ["description"]);
    const isDropped = typeof description === "string" && description.trim() && (delivered.description ?? null) === null;
    if (isDropped && top.nodes.length === 1) this.found.push({ field: "/description", shown: description });
    return this.found;
  }

  private arguments(stated: readonly Json[] | undefined, delivered: readonly Json[]): void {
    const all = objectsIn(stated?.flatMap((list) => (Array.isArray(list) ? list.flatMap(optionsOf) : list)) ?? []);
    delivered.forEach((value, index) => {
      const field = `/arguments/${index}`;
      const name = memberOf(value, "name") ?? null;
      const nodes = all.nodes.filter((node) => canBeOneOf(optionsOf(node.name), name) && !isHole(node));
      if (nodes.length > 0) this.object(objectsIn(nodes), { value, field }, String(name));
      else if (stated && !all.isOpen) this.found.push({ field, delivered: name });
    });
  }

  private wholeSchema(stated: readonly Json[] | undefined, delivered: Placed): void {
    if (!stated) return;
    this.roots = { shown: stated, delivered };
    const shown = this.schemasIn(stated);
    // An SDK wraps a result that is no object in one.
    const isWrapped =
      memberOf(memberOf(delivered.value, "properties"), "result") && delivered.field === "/outputSchema";
    const wrapper = { nodes: [...shown.nodes, { properties: { result: { $either: [...stated] } } }] };
    this.schema(isWrapped && stated.length > 0 ? { ...shown, ...wrapper } : shown, [delivered], "");
    this.drain();
    // What nothing refers to reaches the model all the same.
    for (const library of childrenOf(delivered, LIBRARIES)) {
      const known = objectsIn(membersOf(shown, LIBRARIES));
      for (const [name, entry] of entriesOf(library).filter(([, { value }]) => !this.followed.has(value))) {
        const own = this.schemasIn(membersOf(known, [name]));
        this.schema(shown.isOpen || known.isOpen ? UNKNOWN : own, [entry], name);
        this.drain();
      }
    }
  }

  private drain(): void {
    for (const step of this.queue) step();
    this.queue.length = 0;
  }

  /** The schemas that the source gives one parameter, through conditionals, unions and references. */
  private schemasIn(stated: readonly Json[]): Shown {
    const all = new Set(stated);
    for (const node of all) {
      const branches = BRANCHES.flatMap((key) => memberOf(node, key) ?? []);
      const targets = this.roots.shown.flatMap((root) => resolve(node, { value: root, field: "" })?.value ?? []);
      const inner = [...(Array.isArray(node) ? node : []), ...branches, ...targets];
      for (const option of inner.flatMap(optionsOf)) all.add(option);
    }
    const { nodes, isOpen } = objectsIn([...all]);
    // With no type, it stands for one that the source does not show: a model from another package, say.
    const isTyped = (node: JsonObject): boolean =>
      ["type", "$ref", "properties", ...BRANCHES, ...CHOICES].some((key) => key in node);
    return { nodes, isOpen: isOpen || !nodes.every(isTyped) };
  }

  private schema(shown: Shown, start: readonly Placed[], name: string): void {
    const nodes = [...start];
    let isRecursive = false;
    for (const node of nodes) {
      const target = resolve(node.value, this.roots.delivered);
      if (target && (this.followed.has(target.value) || target.value === this.roots.delivered.value))
        isRecursive = true;
      else if (target && this.followed.add(target.value)) nodes.push(target);
      for (const inner of childrenOf(node, BRANCHES)) nodes.push(inner);
      if (Array.isArray(node.value)) for (const [, inner] of entriesOf(node)) nodes.push(inner);
    }
    // The source writes a model in place, and stops where it holds itself.
    if (name && shown.nodes.length === 0 && !shown.isOpen && isRecursive) return;

    this.keywords(shown, nodes, start.length, name);

    const descend = (stated: readonly Json[], isOpen: boolean, inner: readonly Placed[], innerName: string): void => {
      const known = stated.length > 0 ? this.schemasIn(stated) : isOpen ? UNKNOWN : NOTHING;
      this.queue.push(() => this.schema(known, inner, innerName));
    };
    for (const keys of INNER) {
      const inner = nodes.flatMap((node) => childrenOf(node, keys));
      if (inner.length > 0) descend(membersOf(shown, keys), shown.isOpen || keys[0] === "propertyNames", inner, name);
    }
    const properties = objectsIn(membersOf(shown, ["properties"]));
    const isOpen = shown.isOpen || properties.isOpen;
    for (const [key, inner] of nodes.flatMap((node) => childrenOf(node, ["properties"])).flatMap(entriesOf)) {
      const stated = membersOf(properties, [key]);
      const isAdded = stated.length === 0 && !isOpen && !this.refersBack(inner);
      if (isAdded) this.found.push({ field: inner.field, delivered: key });
      descend(stated, isOpen || isAdded, [inner], key);
    }
  }

  /** The first `own` nodes are the parameter's own, and the rest are its branches and models. */
  private keywords(shown: Shown, nodes: readonly Placed[], own: number, name: string): void {
    // Where a parameter's description stands in for its model's, or the model is unknown, the wire has both.
    const descriptions = membersOf(shown, ["description"]);
    const hasOwn = nodes
      .slice(0, own)
      .some(({ value }) => canBeOneOf(descriptions, memberOf(value, "description") ?? null));
    const { splitsDocstrings, spells } = this.manner;
    const mayBeModels = (text: Json): boolean =>
      shown.isOpen || splitsDocstrings || (typeof text === "string" && spells(text));
    nodes.forEach((node, index) => {
      if (typeof node.value === "string" && !shown.isOpen)
        this.found.push({ field: node.field, delivered: node.value });
      if (!isJsonObject(node.value)) return;
      const isRoot = node.value === this.roots.delivered.value;
      for (const [key, member] of entriesOf(node)) {
        const isLaidOut =
          (STRUCTURE.has(key) || (isRoot && LIBRARIES.includes(key))) && typeof member.value === "object";
        const isModels = key === "description" && index >= own && hasOwn && mayBeModels(member.value);
        if (!isLaidOut && !isModels) this.member(shown, key, member, name);
      }
    });
  }

  private refersBack(node: Placed): boolean {
    const target = resolve(node.value, this.roots.delivered);
    return target !== undefined && this.followed.has(target.value);
  }

  private object(shown: Shown, delivered: Placed, name: string): void {
    for (const [key, member] of entriesOf(delivered)) this.member(shown, key, member, name);
  }

  /** `name` is that of the parameter or definition that the member belongs to. */
  private member(shown: Shown, key: string, placed: Placed, name: string): void {
    const { value, field } = placed;
    const isChoice = CHOICES.includes(key);
    const stated = membersOf(shown, isChoice ? CHOICES : [key]);
    if (isChoice ? this.isAmong(stated, value) : canBeOneOf(stated, value)) return;
    const member = { key, value, field, stated, name };
    if (isGenerated(member, this.manner)) return;
    if (isJsonObject(value) && key !== "default" && stated.length > 0 && stated.every(isJsonObject))
      return this.object(objectsIn(stated), placed, name);
    const isUnknown = shown.isOpen && (stated.length === 0 || isChoice);
    const isPlain = stated.length === 0 || !(isChoice || key === "default" || value === "");
    if (isUnknown || (isPlain && isWordless(member))) return;
    this.found.push({ field, shown: stated[0], delivered: value });
  }

  private isAmong(stated: readonly Json[], value: Json): boolean {
    const choices = stated.flat();
    const known = new Set(choices);
    return [value].flat().every((choice) => choice === null || known.has(choice) || canBeOneOf(choices, choice));
  }
}
