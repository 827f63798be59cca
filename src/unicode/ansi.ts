// The extent of a terminal's control sequences (ECMA-48), whose parameters are ordinary ASCII.
import { isBetween } from "./points";

export const ESC = 0x1b;
const BELL = 0x07;
const CSI = 0x9b;
const STRING_TERMINATOR = 0x9c;
const OSC = 0x9d;

/** DCS, SOS, OSC, PM and APC, in their eight-bit forms. */
const opensString = (code: number): boolean => code === 0x90 || code === 0x98 || isBetween(code, OSC, 0x9f);

/** The end of the sequence that starts at `index`, or `index` if none does. */
export function sequenceEnd(text: string, index: number): number {
  const first = text.charCodeAt(index);
  if (first !== ESC && !isBetween(first, 0x90, 0x9f)) return index;
  const code = first === ESC ? text.charCodeAt(index + 1) + 0x40 : first;
  const body = index + (first === ESC ? 2 : 1);
  if (code === CSI) {
    const end = controlSequenceEnd(text, body);
    // A stray C1 control before a letter is far likelier than a sequence with no parameter.
    return end !== undefined && (first === ESC || isBetween(text.charCodeAt(body), 0x30, 0x3f)) ? end : index;
  }
  if (opensString(code)) {
    // Misdecoded curly quotes hold an eight-bit OSC and terminator, with ordinary text between them.
    const isMisdecoded = first === OSC && !isBetween(text.charCodeAt(body), 0x30, 0x39);
    return isMisdecoded ? index : (controlStringEnd(text, body) ?? index);
  }
  const short = first === ESC ? /^(?:[78=>DEHMc\\]|[()*+#%][0-9@-Z])/.exec(text.slice(index + 1, index + 3)) : null;
  return short ? index + 1 + short[0].length : index;
}

function controlSequenceEnd(text: string, body: number): number | undefined {
  let at = body;
  while (isBetween(text.charCodeAt(at), 0x30, 0x3f)) at++;
  if (isBetween(text.charCodeAt(at), 0x20, 0x2f)) at++;
  return isBetween(text.charCodeAt(at), 0x40, 0x7e) ? at + 1 : undefined;
}

/** It gives up at any other control, so that no stretch of text is searched twice. */
function controlStringEnd(text: string, body: number): number | undefined {
  for (let at = body; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === BELL || unit === STRING_TERMINATOR) return at + 1;
    if (unit === ESC && text[at + 1] === "\\") return at + 2;
    if (unit < 0x20 || isBetween(unit, 0x80, 0x9f)) break;
  }
  return undefined;
}

export interface Command {
  /** `m` sets the style, `K` erases in the line, and so on. */
  readonly letter: string;
  readonly parameters: readonly number[];
}

/** The command of a whole sequence, if it is a CSI with plain numeric parameters. */
export function commandOf(sequence: string): Command | undefined {
  const [, parameters, letter] = /^(?:\x1b\[|\x9b)([\d;:]{0,200})([@-~])$/.exec(sequence) ?? [];
  if (parameters === undefined || letter === undefined) return undefined;
  return { letter, parameters: parameters.split(";").map((parameter) => parseInt(parameter) || 0) };
}
