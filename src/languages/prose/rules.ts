// What the prose pass needs to know about a language, beyond its tokens.
import type { Span } from "../../model/source";
import type { Text } from "../../model/value";
import type { Item } from "../lexing/groups";

export interface ProseRules {
  /** The operators that join strings. The default is `+`. */
  readonly concatenation?: readonly string[];
  /** What stands between an object and its member, besides `::` and `?.`. The default is a dot. */
  readonly memberAccess?: readonly string[];
  /** `"a" "b"` is one string. */
  readonly joinsAdjacentStrings?: boolean;
  /** As in `var name string = ...`. */
  readonly typeFollowsName?: boolean;
  /** `key => value` makes a pair, where other languages make a function. */
  readonly arrowMakesPairs?: boolean;
  /** Where a doc comment stands from the name that it documents. Absent if no SDK sends doc comments. */
  readonly docs?: "before" | "after";
  /** Each matches a call by its last few names, joined with dots: `console.log`, or `println!` for a macro. */
  readonly logCalls: readonly RegExp[];
  /** The keyword by which such a call is sent elsewhere, as in `print(text, file=buffer)`. */
  readonly logDestination?: string;
  /** The first matches the calls whose first argument is a regular expression, the second likewise. */
  readonly patternCalls: readonly RegExp[];
  /** Where definitions are not recognised: matches a file that declares a prompt, whose strings may be its messages. */
  readonly declaresPrompt?: RegExp;
  /** What stands for a string that has a syntax of its own, other than JSON. */
  readonly innerStrings?: (text: Text) => LabelledText[] | undefined;
  /** The parts of a file that only its tests use, in order. */
  readonly testSpans?: (items: readonly Item[]) => Span[];
}

export interface LabelledText {
  readonly text: Text;
  readonly label?: string;
}

/** A method for a level of logging, on something named as a logger: `this._logger.LogWarning`, `LOG.info`. */
export const LOGGER_CALL =
  /(?:(?:^|[._#])(?:console|log|logger|logging|LOG|LOGGER)|Log|Logger)\.(?:[lL]og)?(?:[tT]race|[dD]ebug|[iI]nfo(?:rmation)?|[nN]otice|[wW]arn(?:ing)?|[eE]rror|[cC]ritical|[fF]atal|exception|severe|fine|verbose|[pP]rint|[lL]og)(?:f|ln|Context)?$/;
