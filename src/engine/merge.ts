// Several passes, and several files, can find the same characters. Each is reported once.
import { groupBy } from "../model/collections";
import { compareText } from "../model/json";
import { RULES } from "../model/rules";
import { lastAtMost, type Span } from "../model/source";
import { mergeSpans, spellingsOf, type Draft } from "./draft";

const PLACES = ["metadata", "content", "other"];

/** The drafts in order of path and position, less repeats. */
export function mergeDrafts(drafts: readonly Draft[]): Draft[] {
  return [...groupBy(drafts, ({ at }) => at.source.path)]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, inFile]) => dropCovered(dropRepeats(inFile)));
}

function dropRepeats(drafts: Draft[]): Draft[] {
  const byPlace = (a: Draft, b: Draft): number =>
    a.at.start - b.at.start ||
    a.at.end - b.at.end ||
    compareText(a.rule, b.rule) ||
    compareText(a.evidence ?? "", b.evidence ?? "");
  const byWeight = (a: Draft, b: Draft): number =>
    compareText(a.severity, b.severity) || PLACES.indexOf(a.place) - PLACES.indexOf(b.place);
  drafts.sort((a, b) => byPlace(a, b) || byWeight(a, b));

  const kept: Draft[] = [];
  for (const draft of drafts) {
    const last = kept.at(-1);
    if (!last || byPlace(last, draft) !== 0) kept.push(draft);
    else {
      const foundIn = [...new Set([...(last.foundIn ?? []), ...(draft.foundIn ?? [])])];
      // A run that is a key or an identifier in any reading must not be edited.
      kept[kept.length - 1] = { ...last, foundIn, deletions: draft.deletions && last.deletions };
    }
  }
  return kept;
}

/** Drops what the raw pass found where a decoded value has a finding at least as grave. */
function dropCovered(drafts: Draft[]): Draft[] {
  const isRaw = (draft: Draft): boolean => draft.found?.role === "file";
  const decoded = drafts.filter((draft) => draft.found && !isRaw(draft) && RULES[draft.rule].family === "concealment");
  if (decoded.length === 0 || !drafts.some(isRaw)) return drafts;

  const spansOf = (some: Draft[]): Span[] =>
    mergeSpans(
      some.flatMap((draft) => spellingsOf(draft).filter(({ source }) => source.path === draft.at.source.path)),
    );
  const cover = { warning: spansOf(decoded), error: spansOf(decoded.filter(({ severity }) => severity === "error")) };
  const overlaps = (spans: Span[], { start, end }: Span): boolean =>
    (spans[lastAtMost(spans, end - 1, (span) => span.start)]?.end ?? 0) > start;
  return drafts.filter(
    (draft) => !isRaw(draft) || !spellingsOf(draft).every((span) => overlaps(cover[draft.severity], span)),
  );
}
