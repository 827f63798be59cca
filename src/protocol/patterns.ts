// Patterns describe an object by its keys. The same pattern is matched against data and against evaluated code.
import { foldKey } from "./keys";

/** What the value of a key must be. */
export type Test =
  | "any"
  | "absent"
  | "text"
  | "list"
  | "empty list"
  | "object"
  /** A string that matches. If every such string has one of some `words`, they narrow the prefilter. */
  | { readonly matches: RegExp; readonly words?: readonly string[] }
  /** A string that is one of these words. */
  | { readonly is: readonly string[] }
  /** Absent, or anything but these words. */
  | { readonly isNot: readonly string[] }
  | { readonly between: readonly [number, number] }
  /** An object that matches one of the patterns. */
  | { readonly object: readonly Pattern[] }
  /** A list with such an object in it. */
  | { readonly list: readonly Pattern[] };

/** Every entry must hold. `a|b` stands for either key. Put the rarest key first, since most objects fail on it. */
export type Pattern = Readonly<Record<string, Test>>;

/** How to look into one kind of tree. */
export interface Tree<Node> {
  /** `unknown` is a value that is computed at run time. It may be a string. */
  typeOf(node: Node): "text" | "list" | "object" | "unknown" | "other";
  literalOf(node: Node): unknown;
  itemsOf(list: Node): readonly Node[];
  /** Gives an object's values for a folded key: several, if the key is repeated or the value is conditional. */
  lookUpIn(object: Node): (key: string) => readonly Node[] | undefined;
}

interface Clause {
  readonly keys: readonly string[];
  readonly test: Test;
  /** It holds where no key passes. */
  readonly isNegated: boolean;
}

const MATCHED_LENGTH = 1000;
const CLAUSES = new WeakMap<Pattern, readonly Clause[]>();

function clausesOf(pattern: Pattern): readonly Clause[] {
  let clauses = CLAUSES.get(pattern);
  if (!clauses) {
    clauses = Object.entries(pattern).map(([keys, test]) => ({
      keys: keys.split("|").map(foldKey),
      test,
      isNegated: test === "absent" || (typeof test === "object" && "isNot" in test),
    }));
    CLAUSES.set(pattern, clauses);
  }
  return clauses;
}

/** Matches patterns against the objects of one tree. */
export class PatternMatcher<Node extends object> {
  /** A YAML alias can bring one value up without end, so answers about nested values are kept. */
  private readonly answers = new Map<Test, WeakMap<object, boolean>>();

  constructor(private readonly tree: Tree<Node>) {}

  fieldsOf(object: Node): Fields<Node> {
    const lookUp = this.tree.lookUpIn(object);
    const holds = ({ keys, test, isNegated }: Clause): boolean => {
      for (let index = 0; index < keys.length; index++) {
        const values = lookUp(keys[index] as string);
        if (values && (test === "absent" || this.anyPasses(values, test))) return !isNegated;
      }
      return isNegated;
    };
    const matches = (pattern: Pattern): boolean => clausesOf(pattern).every(holds);
    return { at: (key) => lookUp(key) ?? [], matches, matchesAny: (patterns) => patterns.some(matches) };
  }

  private anyPasses(values: readonly Node[], test: Test): boolean {
    if (values.length === 1) return this.passes(values[0] as Node, test);
    return this.remembered(values, test, () => values.some((value) => this.passes(value, test)));
  }

  private passes(value: Node, test: Test): boolean {
    const { tree } = this;
    const type = tree.typeOf(value);
    if (test === "any") return true;
    if (test === "text") return type === "text" || type === "unknown";
    if (test === "empty list") return type === "list" && tree.itemsOf(value).length === 0;
    if (typeof test === "string") return type === test;
    if ("object" in test || "list" in test) {
      if (type !== ("object" in test ? "object" : "list")) return false;
      const [objects, patterns] = "object" in test ? [[value], test.object] : [tree.itemsOf(value), test.list];
      return this.remembered(value, test, () =>
        objects.some((object) => tree.typeOf(object) === "object" && this.fieldsOf(object).matchesAny(patterns)),
      );
    }
    const literal = tree.literalOf(value);
    if ("between" in test)
      return typeof literal === "number" && literal >= test.between[0] && literal <= test.between[1];
    if (typeof literal !== "string") return false;
    if ("matches" in test) return test.matches.test(literal.slice(0, MATCHED_LENGTH));
    return ("is" in test ? test.is : test.isNot).includes(literal);
  }

  private remembered(subject: object, test: Test, work: () => boolean): boolean {
    let known = this.answers.get(test);
    if (!known) this.answers.set(test, (known = new WeakMap()));
    let answer = known.get(subject);
    if (answer === undefined) known.set(subject, (answer = work()));
    return answer;
  }
}

/** The keys of one object. */
export interface Fields<Node = unknown> {
  /** The values of a folded key. */
  at(key: string): readonly Node[];
  matches(pattern: Pattern): boolean;
  matchesAny(patterns: readonly Pattern[]): boolean;
}
