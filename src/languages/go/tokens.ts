// https://go.dev/ref/spec#Lexical_elements
import { lift, sourceOf } from "../../model/embedded-text";
import type { Source } from "../../model/source";
import type { Text } from "../../model/value";
import { Scanner } from "../lexing/scanner";
import type { Tokenized } from "../lexing/tokens";
import { SyntaxFault } from "../parsing/fault";
import { LOGGER_CALL, type LabelledText, type ProseRules } from "../prose/rules";
import { endOfComment, endOfQuoted } from "./syntax/scan";
import { decodeString } from "./syntax/strings";

class GoScanner extends Scanner {
  protected readSpecial(character: string): void {
    const { source, text, at } = this;
    if (character === "/") this.skipComment(endOfComment(text, at));
    else if ("\"'`".includes(character)) {
      const end = endOfQuoted(text, at);
      this.addLiteral(character === "'" ? "character" : "string", at, end, [decodeString(source, at, end)]);
    }
  }
}

export const tokenize = (source: Source): Tokenized => new GoScanner(source).tokenize();

/** The values of a struct tag, which `reflect` unquotes once more. It stops at the first thing that is no pair. */
function structTagValues(tag: Text): LabelledText[] | undefined {
  const inner = sourceOf(tag);
  const key = / *([\w.-]+):(?=")/y;
  const values: LabelledText[] = [];
  let end = 0;
  try {
    for (let match; (match = key.exec(tag.value)); key.lastIndex = end) {
      const close = endOfQuoted(tag.value, key.lastIndex);
      values.push({ text: lift(tag, decodeString(inner, key.lastIndex, close)), label: match[1] });
      end = close;
    }
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
  }
  if (values.length === 0) return undefined;
  return /^ *$/.test(tag.value.slice(end)) ? values : [{ text: tag }, ...values];
}

export const proseRules: ProseRules = {
  typeFollowsName: true,
  logCalls: [
    LOGGER_CALL,
    /^(?:fmt\.Print(?:f|ln)?|print(?:ln)?|(?:slog|logrus|klog|glog)\.(?:Debug|Info|Warn|Error|Fatal)\w*)$/,
  ],
  patternCalls: [/^regexp\.(?:(?:Must)?Compile(?:POSIX)?|Match(?:String)?)$/],
  innerStrings: structTagValues,
};
