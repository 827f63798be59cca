// Turns matches into definitions, of which there is one for each thing that a server delivers.
import type { AbstractValue, Site } from "../evaluator/abstract-value";
import { Converter, locationOf } from "../evaluator/converter";
import { proseAmong } from "../evaluator/holes/text-inputs";
import type { Run } from "../evaluator/run";
import type { Definition, Group, Recognition } from "../model/definition";
import type { Problem } from "../model/document";
import type { Expression } from "../model/program";
import type { Location } from "../model/source";
import { withHolesSpelled } from "../model/text";
import { field, walkValues, type Hole, type Text, type Value } from "../model/value";
import { Coverage, placeKey } from "./coverage";
import { gapIn } from "./gaps";
import { nameOf, type Found } from "./search";

interface Candidate extends Found {
  readonly site: Site;
  readonly value: Value;
  readonly name?: Text;
  readonly isCut: boolean;
}

const contains = (outer: Location, inner: Location): boolean =>
  outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;

/** Whether a schema has any prose, as opposed to a property that is named `description`. */
function isDescribed(root: Value): boolean {
  let found = false;
  walkValues(root, (value) => {
    const prose = field(value, "description") ?? field(value, "title");
    found ||= prose !== undefined && prose.kind !== "mapping";
    return !found;
  });
  return found;
}

/** Where a definition is declared: the same place, from whichever file it is found. */
function declaration({ site, name }: Candidate, run: Run): Location {
  const holder = name && run.holders.get(name);
  const { expression, frame } = holder ?? site;
  if (!name || contains(expression, name)) return expression;
  // What a factory makes is declared by the call that names it.
  for (let caller = frame.caller; caller; caller = caller.outer) if (contains(caller.call, name)) return caller.call;
  return expression;
}

function labelOf({ match, visit, name }: Candidate, converter: Converter): string | undefined {
  if (name) return undefined;
  if (typeof match.label === "string") return match.label;
  const given: AbstractValue | undefined = match.label ?? match.name;
  const value = given && converter.convert(given).value;
  if (value?.kind === "text") return withHolesSpelled(value);
  return value?.kind === "hole" ? `\${${value.expression}}` : visit.label;
}

function candidates(found: readonly Found[], converter: Converter): Candidate[] {
  const all: Candidate[] = [];
  for (const { match, visit, factoryCall } of found) {
    const { value, isCut } = converter.convert(match.value);
    const name = nameOf(match);
    if (name) converter.convert(name);
    if (value) all.push({ match, visit, factoryCall, site: match.site ?? visit, value, name, isCut });
  }
  return all;
}

/** A class and the call of its base, such as `super(name, text)`, are one definition. Returns the lesser of each pair. */
function doubledByClasses(all: readonly Candidate[]): Set<Candidate> {
  const isClass = ({ site }: Candidate): boolean => site.expression.kind === "class";
  const wordsOf = ({ value }: Candidate): string | undefined => {
    const description = field(value, "description");
    return description?.kind === "text" ? description.value : undefined;
  };
  const classes = new Map(all.flatMap((one) => (one.name && isClass(one) ? [[placeKey(one.name), one] as const] : [])));
  return new Set(
    (classes.size > 0 ? all : []).flatMap((inner) => {
      const outer = inner.name && !isClass(inner) ? classes.get(placeKey(inner.name)) : undefined;
      const isInside = outer && contains(outer.site.expression, inner.site.expression);
      if (!isInside || inner.match.kind === "metadata" || !inner.name || !contains(inner.site.expression, inner.name))
        return [];
      // The call shows every field, but only the class shows what its base does to the description.
      return wordsOf(inner) === wordsOf(outer) ? outer : inner;
    }),
  );
}

/** Splits off the matches that another one says as well, or better. */
function withoutRepeats(all: readonly Candidate[], run: Run, path: string): [Candidate[], Candidate[]] {
  const claimed = new Set<Expression>();
  const completed = new Set<Expression>();
  for (const { match, site, factoryCall } of all) {
    for (const claim of match.claims ?? []) {
      if (claim && "expression" in claim && claim.expression !== site.expression) claimed.add(claim.expression);
    }
    if (factoryCall) completed.add(site.expression);
  }
  const doubled = doubledByClasses(all);
  const isRepeat = (candidate: Candidate): boolean => {
    const { match, site, factoryCall } = candidate;
    if (match.kind === "metadata" || match.isCopy || claimed.has(site.expression) || doubled.has(candidate))
      return true;
    if (!factoryCall) return completed.has(site.expression);
    // A definition that a factory in another file names for itself is that file's to report.
    const isForeign = declaration(candidate, run).source.path !== path;
    return isForeign && (!candidate.name || contains(site.expression, candidate.name));
  };

  const kept = new Map<string, Candidate>();
  const repeats: Candidate[] = [];
  for (const candidate of all) {
    const { match, name, factoryCall } = candidate;
    // One object is one definition. The list or the call that it is in is visited first, and knows its kind best.
    const kind = name && (match.kind === "tool" || match.kind === "prompt") ? "named" : match.kind;
    const key = [kind, placeKey(declaration(candidate, run)), name?.value ?? factoryCall?.start].join(" ");
    const rival = kept.get(key);
    if (isRepeat(candidate)) repeats.push(candidate);
    else if (!rival) kept.set(key, candidate);
    else if (!name && candidate.visit.frame !== rival.visit.frame) kept.set(`${key} ${kept.size}`, candidate);
    else if (match.isRegistration && !rival.match.isRegistration) {
      // The registration says what is delivered; the object that it reads may hold more.
      repeats.push(rival);
      kept.set(key, { ...candidate, match: { ...match, group: rival.match.group ?? match.group } });
    } else {
      repeats.push(candidate);
      if (!rival.match.group) kept.set(key, { ...rival, match: { ...rival.match, group: match.group } });
    }
  }
  return [[...kept.values()], repeats];
}

/** The values of a map are told apart by their keys. What has a list or a word for a schema may be no tool at all. */
function mayRepeat({ match, visit, value }: Candidate): boolean {
  const schema = field(value, "inputSchema")?.kind;
  const isInMap = visit.key !== undefined && match.group === visit.list;
  return isInMap || schema === "list" || schema === "text";
}

function tolerantOfRepeats(group: Group, run: Run): Group {
  return group.kind === "server" ? group : run.remember(tolerantOfRepeats, group, () => ({ kind: "server" }));
}

export function collect(found: readonly Found[], run: Run, converter: Converter, path: string): Recognition {
  const isSchema = ({ match }: Found): boolean => match.kind === "schema";
  const whole = candidates(
    found.filter((one) => !isSchema(one) && !one.match.place),
    converter,
  );
  const [kept, repeats] = withoutRepeats(whole, run, path);
  const coverage = new Coverage();
  for (const { value } of kept) coverage.add(value);
  const isNew = (value: Value): boolean => {
    if (coverage.covers(value)) return false;
    coverage.add(value);
    return true;
  };

  const metadata = repeats.map(({ value }) => value).filter(isNew);

  // Later and outer schemas first, since they are made of earlier and inner ones.
  const schemas = found.filter((one) => isSchema(one) && !one.factoryCall);
  schemas.sort(({ visit: a }, { visit: b }) => b.expression.end - a.expression.end);
  for (const schema of candidates(schemas, converter))
    if (!coverage.has(schema.value) && isDescribed(schema.value) && isNew(schema.value)) kept.push(schema);

  for (const repeat of [...run.repeatedKeys]) {
    const { value } = converter.convert(repeat);
    if (value && coverage.touches(value)) metadata.push(value);
  }

  for (const input of proseAmong(converter.holeInputs)) {
    const { value } = converter.convert(input);
    if (value && isNew(value)) metadata.push(value);
  }

  const served = new Set(whole.flatMap((one) => (one.match.isServed ? placeKey(declaration(one, run)) : [])));
  const completes = new Set(whole.flatMap(({ site, factoryCall }) => (factoryCall ? placeKey(site.expression) : [])));
  if (converter.holeInputs.size > 0) withoutShownInputs(kept.map(({ value }) => value));
  const definitions = kept.map((candidate): Definition => {
    const { match, name, value } = candidate;
    const label = labelOf(candidate, converter);
    return {
      ...locationOf(declaration(candidate, run)),
      kind: match.kind as Definition["kind"],
      ...(name && { name }),
      ...(label !== undefined && { label }),
      value,
      ...(served.has(placeKey(declaration(candidate, run))) && { isServed: true }),
      gap: gapIn(candidate, placeKey(candidate.site.expression), candidate.visit.context.conventions),
      ...(match.group && { group: mayRepeat(candidate) ? tolerantOfRepeats(match.group, run) : match.group }),
    };
  });
  definitions.push(...instructionsAmong(found, run));
  definitions.sort((a, b) => Number(a.source.path !== path) - Number(b.source.path !== path) || a.start - b.start);
  const problems = limits([...kept, ...repeats], run, path);
  return { definitions, metadata, content: [], envelopes: [], problems, completes: [...completes] };
}

/** They have a converter of their own, so that what flows into their holes is not held to the rules for metadata. */
function instructionsAmong(found: readonly Found[], run: Run): Definition[] {
  const converter = new Converter(run);
  const all = candidates(
    found.filter(({ match }) => match.place),
    converter,
  );
  const completed = new Set(all.flatMap(({ site, factoryCall }) => (factoryCall ? site.expression : [])));
  const kept = new Map<string, Definition>();
  for (const candidate of all) {
    const { match, site, factoryCall, value } = candidate;
    const [at, label] = [locationOf(factoryCall ?? site.expression), labelOf(candidate, converter)];
    const gap = gapIn({ match, value }, placeKey(site.expression), candidate.visit.context.conventions);
    if (factoryCall || !completed.has(site.expression))
      kept.set(`${placeKey(at)} ${label}`, { ...at, kind: "text", place: match.place, label, value, gap });
  }
  return [...kept.values()];
}

/** A string that the file's definitions show where it stands need not be repeated among the inputs of a hole. */
function withoutShownInputs(values: readonly Value[]): void {
  const seen = new Set<Value>();
  const holes: Hole[] = [];
  const texts: string[] = [];
  for (const root of values) {
    walkValues(root, (value) => {
      if (seen.has(value)) return false;
      if (value.kind !== "text" || value.holes.length > 0) seen.add(value);
      if (value.kind === "hole") holes.push(value);
      else if (value.kind === "text") {
        texts.push(value.value);
        for (const { hole } of value.holes) holes.push(hole);
      }
      return true;
    });
  }
  const withInputs = holes.filter(({ inputs }) => inputs?.length);
  const shown = new Set(withInputs.length > 0 ? texts : []);
  for (const hole of withInputs) Object.assign(hole, { inputs: hole.inputs?.filter(({ value }) => !shown.has(value)) });
}

function limits(all: readonly Candidate[], run: Run, path: string): Problem[] {
  const cut = all.find(({ isCut }) => isCut);
  if (!cut && !run.isExhausted) return [];
  const at = cut?.factoryCall ?? cut?.visit.expression;
  const message = cut
    ? "A definition is too large or too deeply nested to evaluate in full."
    : "The file takes too many steps to evaluate in full.";
  return [{ code: "limit", message, offset: at?.source.path === path ? at.start : undefined }];
}
