// SARIF 2.1.0, within the limits of GitHub's code scanning.
import { HOMEPAGE, PRODUCT, rulePage } from "../model/product";
import type { Finding, Report } from "../model/report";
import { RULE_IDS, RULES, type RuleId } from "../model/rules";
import { counted } from "../model/wording";
import { explanationOf } from "./annotations";
import { renderJson } from "./json";
import { describeSkip } from "./phrases";
import { inert } from "./terminal";
import { uriOf } from "./uri";

const MOST_RESULTS = 25_000;
const MOST_ZIPPED_BYTES = 10_000_000;
const MOST_NOTIFICATIONS = 200;

export function renderSarif(report: Report): string {
  for (let count = Math.min(report.findings.length, MOST_RESULTS); ; count = Math.floor(count * 0.7)) {
    const text = renderJson(logOf(report, count));
    if (Buffer.byteLength(text) <= MOST_ZIPPED_BYTES) return text;
    const { gzipSync } = require("node:zlib") as typeof import("node:zlib");
    if (gzipSync(text).length <= MOST_ZIPPED_BYTES) return text;
  }
}

function logOf(report: Report, count: number): object {
  const left = report.summary.omitted + report.findings.length - count;
  const notes = [
    ...(left > 0 ? [`Left out: ${counted(left, "finding")}. The verdict counts them.`] : []),
    ...report.notices.map(({ message }) => message),
    ...report.skipped.flatMap((skip) => (skip.code === "binary" ? [] : `${skip.path}: ${describeSkip(skip)}`)),
  ];
  const driver = { name: PRODUCT, semanticVersion: report.toolVersion, informationUri: HOMEPAGE };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { ...driver, rules: RULE_IDS.map(descriptorOf) } },
        columnKind: "utf16CodeUnits",
        newlineSequences: ["\r\n", "\n"],
        invocations: [
          {
            executionSuccessful: true,
            toolExecutionNotifications: notes
              .slice(0, MOST_NOTIFICATIONS)
              .map((note) => ({ level: "note", message: messageFrom([inert(note)]) })),
          },
        ],
        results: report.findings.slice(0, count).map((finding) => resultOf(finding, report)),
      },
    ],
  };
}

function descriptorOf(id: RuleId): object {
  const { title, reports, remedy, severity, family } = RULES[id];
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: reports },
    help: { text: `${reports} ${remedy}`, markdown: `${reports}\n\n${remedy}\n\n[More on ${id}](${rulePage(id)})` },
    helpUri: rulePage(id),
    defaultConfiguration: { level: severity },
    properties: { tags: ["security", family], "problem.severity": severity },
  };
}

function resultOf(finding: Finding, { summary }: Report): object {
  const { line: startLine, column: startColumn, endLine, endColumn } = finding;
  return {
    ruleId: finding.rule,
    ruleIndex: RULE_IDS.indexOf(finding.rule),
    level: finding.severity,
    message: messageFrom(explanationOf(finding)),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(finding.path), uriBaseId: "%SRCROOT%" },
          region: { startLine, startColumn, endLine, endColumn },
        },
      },
    ],
    partialFingerprints: { [`${PRODUCT}/v1`]: finding.fingerprint },
    baselineState: summary.inBase === undefined ? undefined : finding.inBase ? "unchanged" : "new",
  };
}

/** Even plain SARIF text has syntax: `[text](target)` is a link, and `{0}` a placeholder. */
function messageFrom(lines: readonly string[]): { text: string } {
  return {
    text: lines
      .join("\n")
      .replace(/[\\[\]]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}
