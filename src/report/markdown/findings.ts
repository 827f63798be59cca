import { rulePage } from "../../model/product";
import type { Finding, Report } from "../../model/report";
import { counted } from "../../model/wording";
import { excerpt } from "../../unicode/reveal";
import { contrastOf } from "../contrast";
import { fold } from "../fold";
import { DECODED_LABEL } from "../phrases";
import { code, link, prose, row, table } from "./html";
import { blocks, fitting, type Linker, type Section } from "./section";

const MOST_CARDS = 20;
const HEADINGS = ["Rule", "Place", "Definition and field", DECODED_LABEL];

/** The worst findings get a card each, and every other a row. */
export function findingsSection({ findings, summary }: Report, linkTo: Linker): Section {
  const worst = fold(findings.filter(({ inBase }) => !inBase))
    .slice(0, MOST_CARDS)
    .map(({ finding }) => finding);
  const cards = worst.map((finding) => cardOf(finding, linkTo));

  return (bytes) => {
    if (findings.length === 0) return "";
    const shown = fitting(cards, bytes / 2);
    const inCards = new Set(worst.filter((_, index) => shown.includes(cards[index] ?? "")));
    const others = findings.filter((finding) => !inCards.has(finding));
    const rowsWith = (linker: Linker): string[] =>
      fitting(
        others.map((finding) => rowOf(finding, linker)),
        bytes - Buffer.byteLength(blocks(...shown)),
      );
    const linked = rowsWith(linkTo);
    // A link is half of a row, and is given up before a finding is.
    const rows = linked.length === others.length ? linked : rowsWith(() => undefined);
    const left = others.length - rows.length;
    return blocks(
      "### Findings",
      ...shown,
      rows.length > 0 && table([`<tr>${HEADINGS.map((heading) => `<th>${heading}</th>`).join("")}</tr>`, ...rows]),
      left > 0 && `**Left out for lack of room: ${counted(left, "finding")}.** The JSON report lists them.`,
      summary.omitted > 0 &&
        `**Not listed: ${counted(summary.omitted, "more finding")}**, past the limit for a file or a run. The verdict counts them.`,
    );
  };
}

function severityOf({ severity, inBase }: Finding): string {
  return inBase ? `⚪ ${severity}, in the base` : `${severity === "error" ? "🔴" : "🟡"} ${severity}`;
}

function placeOf({ path, line, column }: Finding, linkTo: Linker): string {
  return link(code(`${path}:${line}:${column}`), linkTo(path, line));
}

function subjectOf({ definition, field }: Finding): string {
  return [definition, field].flatMap((part) => (part ? code(excerpt(part, 200)) : [])).join(" at ");
}

function cardOf(finding: Finding, linkTo: Linker): string {
  const { rule, message, decoded } = finding;
  const contrast = contrastOf(finding);
  const subject = subjectOf(finding);
  const labelled = (label: string, text: string): string => row(label, code(text));
  const heading = `${severityOf(finding)}: ${link(rule, rulePage(rule))} in ${placeOf(finding, linkTo)}`;
  return [
    `<h4>${heading}</h4>`,
    `<p>${subject && `In ${subject}. `}${prose(message)}</p>`,
    table([
      ...(decoded ? [row(DECODED_LABEL, `<b>${code(decoded)}</b>`)] : []),
      ...(contrast ? [labelled("A reviewer sees", contrast.view), labelled("The model reads", contrast.revealed)] : []),
    ]),
  ]
    .filter(Boolean)
    .join("\n");
}

function rowOf(finding: Finding, linkTo: Linker): string {
  const { rule, decoded } = finding;
  return row(
    `${severityOf(finding)}<br>${rule}`,
    placeOf(finding, linkTo),
    subjectOf(finding),
    decoded ? code(excerpt(decoded, 300)) : "",
  );
}
