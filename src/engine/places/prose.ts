// The checks on prose: the strings of a server package that nothing ties to a definition.
import { checkProse } from "../../checks/prose";
import type { Prose } from "../../languages/prose";
import type { Problem } from "../../model/document";
import type { Hit } from "../../model/hit";
import { RULES } from "../../model/rules";
import type { Source } from "../../model/source";
import { isData } from "../prose/strings";
import { rawFindingOf, type RawFinding } from "../raw-finding";
import { secretsInValue } from "../secrets/strings";

/** Comments and hidden elements are how a web page is written. */
const MARKUP_FILE = /\.(?:html?|xml)$/i;

export function inspectProse(
  source: Source,
  prose: Prose,
  most: number,
): { rawFindings: RawFinding[]; problems: Problem[] } {
  const problems = [...prose.problems];
  const rawFindings: RawFinding[] = [];
  const mayHoldSecrets = isData(source);
  const counts = ({ rule }: Hit): boolean => RULES[rule].family !== "fidelity" || !MARKUP_FILE.test(source.path);
  for (const { text, role, label = "", inTest } of prose.strings) {
    const hits = inTest ? [] : checkProse(text.value, role).filter(counts);
    const secrets = hits.length > 0 && mayHoldSecrets ? secretsInValue(text.value, label) : [];
    const setting = { place: "prose", role: "prose", secrets: secrets.length > 0 ? secrets : undefined } as const;
    for (const hit of hits.slice(0, most - rawFindings.length)) rawFindings.push(rawFindingOf(text, hit, setting));
    if (rawFindings.length >= most) {
      problems.push({ code: "limit", message: "it has more hidden characters than a scan can list" });
      break;
    }
  }
  return { rawFindings, problems };
}
