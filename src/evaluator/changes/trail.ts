/** How the value of an expression relates to the object that is being followed. */
export interface Trail {
  /** The keys from the object down to the part of it that is meant. */
  readonly path: readonly string[];
  /** The keys under which that part is held by the value, innermost first. None if the value is the part itself. */
  readonly around: readonly string[];
  /** What is held is a shallow copy of the part, so only its members are shared. */
  readonly isCopy?: boolean;
}

/** A key that is not known. */
export const ANY = "*";
/** In `around`: the value is a function or a class, and a call of it gives what is inside. */
export const CALL = "()";
/** Last in `around`: the value is a module, so that assigning to its member replaces what is inside. */
export const MODULE = "(module)";

export const START: Trail = { path: [], around: [] };

/** The trail of a container that holds the value under a key. */
export function inside(trail: Trail, key = ANY): Trail {
  return { path: trail.path, around: [...trail.around, key], isCopy: trail.isCopy };
}

/** The trail of a member of the value, if that has anything to do with the object. */
export function taken(trail: Trail, key = ANY): Trail | undefined {
  const around = trail.around.at(-1) === MODULE ? trail.around.slice(0, -1) : trail.around;
  const outer = around.at(-1);
  if (outer === undefined) return key === CALL ? undefined : { path: [...trail.path, key], around };
  const isMatch = outer === key || (outer !== CALL && key !== CALL && (outer === ANY || key === ANY));
  return isMatch ? { path: trail.path, around: around.slice(0, -1), isCopy: trail.isCopy } : undefined;
}

export function copied(trail: Trail): Trail {
  return trail.around.length === 0 ? { ...trail, isCopy: true } : trail;
}

/** The trail of a collection of pairs, as `entries` gives it. In all but `zip`'s, the item is the second of its pair. */
export function paired(item: Trail, by: string): Trail {
  return inside(inside(item, by === "zip" ? ANY : "1"));
}
