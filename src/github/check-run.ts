// A check run of our own, which can hold every annotation.
import { PRODUCT } from "../model/product";
import type { Finding } from "../model/report";
import { counted } from "../model/wording";
import { annotationOf } from "../report/annotations";
import { renderMarkdown } from "../report/markdown";
import { tallyOfFindings } from "../report/phrases";
import { inert } from "../report/terminal";
import { excerpt } from "../unicode/reveal";
import type { Client } from "./client";
import type { Publication } from "./publication";

const ANNOTATIONS_A_REQUEST = 50;
/** A tenth of the requests that a repository's workflows share in an hour. */
const MOST_ANNOTATIONS = 5000;
const SUMMARY_BYTES = 65_000;

export async function publishCheckRun(client: Client, publication: Publication): Promise<void> {
  const { outcome, repository, head, scope, linkTo } = publication;
  const { report } = outcome;
  const findings = report.findings.slice(0, MOST_ANNOTATIONS);
  const left = report.findings.length - findings.length;
  const text = {
    title: tallyOfFindings(report.summary),
    summary:
      renderMarkdown(report, SUMMARY_BYTES, linkTo) +
      (left > 0 ? `\nOnly the worst are annotated, which leaves out ${counted(left, "finding")}.\n` : ""),
  };
  const outputFrom = (start: number): typeof text & { annotations: CheckAnnotation[] } => ({
    ...text,
    annotations: findings.slice(start, start + ANNOTATIONS_A_REQUEST).map(checkAnnotationOf),
  });

  // Complete from the start, so that a later failure cannot leave it running for ever.
  const { data } = await client.rest.checks.create({
    ...repository,
    name: excerpt(`${PRODUCT} report${scope && ` (${inert(scope)})`}`, 100),
    head_sha: head,
    status: "completed",
    conclusion: report.passed ? "success" : "failure",
    output: outputFrom(0),
  });
  for (let start = ANNOTATIONS_A_REQUEST; start < findings.length; start += ANNOTATIONS_A_REQUEST) {
    await client.rest.checks.update({ ...repository, check_run_id: data.id, output: outputFrom(start) });
  }
}

interface CheckAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  end_column?: number;
  annotation_level: "failure" | "warning" | "notice";
  title: string;
  message: string;
}

function checkAnnotationOf(finding: Finding): CheckAnnotation {
  const { level, title, message, place } = annotationOf(finding);
  return {
    path: place.file,
    start_line: place.line,
    end_line: place.endLine,
    start_column: place.col,
    end_column: place.endColumn,
    annotation_level: level === "error" ? "failure" : level,
    title,
    message,
  };
}
