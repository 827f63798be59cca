// What differs between two sets of definitions. The lock and `diff` both ask.
import { groupBy, Tally } from "../model/collections";
import type { DefinitionKind } from "../model/definition";
import { compareText, digestOf, isJsonObject, pointerTo } from "../model/json";
import type { Change, FieldChange, Json, Listing } from "../model/report";
import { normalised, spellComputed } from "./listing";

/** A definition as it is compared: by its key and its digest, and never by its position. */
export interface Pin {
  readonly package: string;
  readonly kind: DefinitionKind;
  readonly name: string;
  readonly digest: string;
  readonly definition: Json;
}

export interface Difference<Before, After> {
  readonly before?: Before;
  readonly after?: After;
}

const VERSIONED = new Set<DefinitionKind>(["server", "skill"]);
const VERSION_KEY = /^(?:version|fileSha256|file_sha256)$/;

export function digestOfPin({ kind, name, definition }: Pick<Pin, "kind" | "name" | "definition">): string {
  return digestOf({ kind, name, definition });
}

export function pinOf({
  kind,
  name,
  package: folder,
  value,
}: Pick<Listing, "kind" | "name" | "package" | "value">): Pin {
  const definition = normalised(VERSIONED.has(kind) ? withoutVersions(value) : value);
  return { package: folder, kind, name, digest: digestOfPin({ kind, name, definition }), definition };
}

/** A release is no change. A version field that holds prose is kept, as the model may read it. */
function withoutVersions(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutVersions);
  if (!isJsonObject(value)) return value;
  const isVersion = (member: Json): boolean =>
    typeof member === "string"
      ? /^[\w.+${}-]{0,64}$/.test(member)
      : typeof member === "number" || spellComputed(member) !== undefined;
  const members = Object.entries(value)
    .filter(([key, member]) => !(VERSION_KEY.test(key) && isVersion(member)))
    .map(([key, member]): [string, Json] => {
      // An image's tag and a download's address repeat the version.
      const isAddress = key === "identifier" && typeof member === "string";
      return [
        key,
        isAddress ? member.replace(/\d+\.\d+\.\d+(?:-[a-z]+\.?\d*)?/g, "<version>") : withoutVersions(member),
      ];
    });
  return Object.fromEntries(members);
}

export function keyOf(pin: Pin): string {
  return JSON.stringify([pin.package, pin.kind, pin.name]);
}

export function identityOf(pin: Pin): string {
  return keyOf(pin) + pin.digest;
}

export function comparePins(a: Pin, b: Pin): number {
  return (
    compareText(a.package, b.package) ||
    compareText(a.kind, b.kind) ||
    compareText(a.name, b.name) ||
    compareText(a.digest, b.digest)
  );
}

/** Equal definitions cancel, one for one. What is left under one key is paired, in the same file if possible. */
export function differences<Before extends Pin & { path?: string }, After extends Pin & { path?: string }>(
  before: readonly Before[],
  after: readonly After[],
): Difference<Before, After>[] {
  const placed = (pin: Pin & { path?: string }): string => identityOf(pin) + pin.path;
  const unmatched = <One extends Pin>(
    these: readonly One[],
    those: readonly Pin[],
    key: (pin: Pin) => string,
  ): One[] => {
    const tally = new Tally(those.map(key));
    return these.filter((pin) => !tally.take(key(pin)));
  };
  const [left, came] = [unmatched(before, after, placed), unmatched(after, before, placed)];
  const gone = groupBy(unmatched(left, came, identityOf), keyOf);

  const paired = unmatched(came, left, identityOf).map((pin) => {
    const candidates = gone.get(keyOf(pin)) ?? [];
    const inSameFile = candidates.findIndex(({ path }) => path === pin.path);
    return { before: candidates.splice(Math.max(inSameFile, 0), 1)[0], after: pin };
  });
  return [...paired, ...[...gone.values()].flat().map((pin) => ({ before: pin }))];
}

export function changesBetween(before: readonly Listing[], after: readonly Listing[]): Change[] {
  const pins = (listings: readonly Listing[]): (Pin & Pick<Listing, "path" | "line">)[] =>
    listings.map((listing) => ({ ...pinOf(listing), path: listing.path, line: listing.line }));
  return differences(pins(before), pins(after))
    .flatMap(({ before: old, after: now }): Change[] => {
      const pin = now ?? old;
      if (!pin) return [];
      const { kind, name, path, line } = pin;
      const status = !old ? "added" : now ? "changed" : "removed";
      return [
        {
          status,
          kind,
          name,
          package: pin.package,
          path,
          line,
          fields: fieldChanges(old?.definition, now?.definition),
        },
      ];
    })
    .sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
}

export function fieldChanges(before: Json | undefined, after: Json | undefined): FieldChange[] {
  const [old, now] = [leavesOf(before), leavesOf(after)];
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((field) => {
    const [was, is] = [old.get(field), now.get(field)];
    if (JSON.stringify(was) === JSON.stringify(is)) return [];
    // `"1"` and `1`, or a hole and its spelling, would otherwise read the same.
    const spell =
      was !== undefined && is !== undefined && spellLeaf(was) === spellLeaf(is) ? JSON.stringify : spellLeaf;
    return {
      field,
      ...(was === undefined ? {} : { before: spell(was) }),
      ...(is === undefined ? {} : { after: spell(is) }),
    };
  });
}

/** A list of plain values, such as an enum, is one leaf, so that an inserted item does not change all after it. */
export function leavesOf(root: Json | undefined): Map<string, Json> {
  const leaves = new Map<string, Json>();
  const visit = (value: Json, pointer: string): void => {
    const isText = (spellComputed(value) ?? spellEither(value)) !== undefined;
    const members = typeof value === "object" && value !== null && !isText ? Object.entries(value) : [];
    const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== "object" || item === null);
    if (members.length === 0 || isPlainList) leaves.set(pointer, value);
    else for (const [key, member] of members) visit(member, pointer + pointerTo([key]));
  };
  if (root !== undefined) visit(root, "");
  return leaves;
}

export function spellLeaf(value: Json): string {
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) return spellComputed(value) ?? spellEither(value) ?? JSON.stringify(value);
  return `[${value.map((item) => (typeof item === "string" ? quoted(item) : String(item))).join(", ")}]`;
}

/** A choice of texts stays at its field, so that a text which becomes conditional is compared word by word. */
function spellEither(value: Json): string | undefined {
  if (!isJsonObject(value) || !Array.isArray(value.$either)) return undefined;
  const texts = value.$either.flatMap((option) =>
    typeof option === "string" ? option : (spellComputed(option) ?? []),
  );
  return texts.length === value.$either.length ? `either ${texts.map(quoted).join(" or ")}` : undefined;
}

/** Not JSON.stringify, whose escapes would hide a control character from `reveal`. */
function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
