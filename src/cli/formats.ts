// The formats of a report. Only the one that is asked for is loaded.
import type { Outcome } from "../engine/verdict";
import type { Paint } from "../report/terminal";
import { emit, workingFolder } from "./streams";

type Renderer = (outcome: Outcome, paint: Paint) => string;

/** Within the limits of a GitLab comment and of a GitHub job summary. */
const MARKDOWN_BYTES = 1_000_000;

const RENDERERS = {
  pretty: async () => (await import("../report/pretty")).renderPretty,
  async json() {
    const { renderJson } = await import("../report/json");
    return ({ report }) => renderJson(report);
  },
  async sarif() {
    const { renderSarif } = await import("../report/sarif");
    const { linkTargetsOf } = await import("../repo/link-targets");
    return ({ report }) => renderSarif(report, linkTargetsOf(workingFolder(), report.findings));
  },
  github: async () => (await import("../report/annotations")).renderGithub,
  async markdown() {
    const { renderMarkdown } = await import("../report/markdown");
    const { oldFindingsOf } = await import("../report/headline");
    return (outcome) => renderMarkdown(outcome.report, MARKDOWN_BYTES, () => undefined, oldFindingsOf(outcome));
  },
  async gitlab() {
    const { renderGitlab } = await import("../report/gitlab");
    return ({ report }) => renderGitlab(report);
  },
} satisfies Record<string, () => Promise<Renderer>>;

export const FORMATS = Object.keys(RENDERERS);

export async function emitReport(
  outcome: Outcome,
  format: keyof typeof RENDERERS = "pretty",
  file?: string,
): Promise<void> {
  const render: Renderer = await RENDERERS[format]();
  emit((paint) => render(outcome, paint), file);
}
