// Changed definitions, for a terminal.
import { hiddenMessagesIn } from "../engine/expose";
import type { Change, FieldChange } from "../model/report";
import { blindSpots, DECODED_LABEL, titleOf } from "./phrases";
import { inert, inertLines, type Paint } from "./terminal";
import { wordsOf } from "./words";

const COLOURS = { added: "green", removed: "red", changed: "yellow" } as const;
const MARKS = { added: ["{+", "+}"], removed: ["[-", "-]"], same: ["", ""] } as const;

export function changeLines(changes: readonly Change[], holes: number, paint: Paint): string[] {
  const lines = changes.flatMap((change) => [
    `${paint(COLOURS[change.status], change.status)} ${paint("bold", inert(titleOf(change)))} ${paint("dim", inert(`${change.path}:${change.line}`))}`,
    ...change.fields.flatMap((field) => fieldLines(field, paint)),
    "",
  ]);
  return [...(changes.length > 0 ? lines : ["No definition changes."]), paint("dim", blindSpots(holes))];
}

function fieldLines(change: FieldChange, paint: Paint): string[] {
  const marked = wordsOf(change).map(({ status, text }) => {
    // Text that holds the marks could otherwise pose as removed.
    const lines = inertLines(
      text.replace(/\[-|-\]|\{\+|\+\}/g, (mark) => `${mark[0]}\\${mark[1]}`),
      "",
    );
    const spelled = MARKS[status][0] + lines.join("\n") + MARKS[status][1];
    return status === "same"
      ? spelled
      : spelled
          .split("\n")
          .map((line) => paint(COLOURS[status], line))
          .join("\n");
  });
  const lines = (marked.join("") || (change.after === undefined ? "[--]" : "{++}")).split("\n");
  const label = `  ${paint("cyan", inert(change.field || "(text)"))}:`;
  return [
    ...(lines.length === 1 ? [`${label} ${lines[0]}`] : [label, ...lines.map((line) => `    | ${line}`)]),
    ...hiddenMessagesIn(change.after ?? "").map((message) => `    ${DECODED_LABEL}: "${inert(message)}"`),
  ];
}
