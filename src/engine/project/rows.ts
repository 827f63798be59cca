// Remembered answers as JSON, for a cache.
import type { FileResult } from "../result";
import type { Answer, Answers } from "./memo";

/** What an answer read comes before it, and is given by position. The value is wrapped since it may be undefined. */
export type Row = [question: string, subject: string, value: { is?: unknown }, reads?: number[]];

/** A finding holds the text of its file, which may have secrets. And a file that could not be read may be readable next time. */
function isWorkedOutEachTime({ value }: Answer): boolean {
  const { rawFindings, skipped } = (value ?? {}) as Partial<FileResult>;
  return Boolean(rawFindings?.length || skipped?.some(({ code }) => code === "unreadable"));
}

/** The derived answers that are not saved already, with the values that they read. */
export function rowsOf(answers: Answers, isSaved: (answer: Answer) => boolean): Row[] {
  const rows: Row[] = [];
  const positions = new Map<Answer, number | undefined>();
  const add = ({ question, subject }: Answer): number | undefined => {
    // An answer that was reused still points to the earlier scan's.
    const answer = answers.get(question)?.get(subject);
    if (!answer || positions.has(answer) || isWorkedOutEachTime(answer)) return answer && positions.get(answer);
    const reads = isSaved(answer) ? undefined : answer.reads?.map(add);
    const row: Row = [question, subject, { is: answer.value }];
    if (reads?.every((read) => read !== undefined)) row.push(reads);
    positions.set(answer, rows.length);
    return rows.push(row) - 1;
  };
  for (const bySubject of answers.values())
    for (const answer of bySubject.values()) if (answer.reads && !isSaved(answer)) add(answer);
  return rows;
}

/** An answer in a later list overrides one in an earlier list. */
export function answersIn(lists: readonly (readonly Row[])[]): Answers {
  const answers = new Map<string, Map<string, Answer>>();
  for (const rows of lists) {
    const all: Answer[] = [];
    for (const { 0: question, 1: subject, 2: value, 3: reads } of rows) {
      const answer = { question, subject, value: value.is, reads: reads?.map((position) => all[position] as Answer) };
      all.push(answer);
      if (reads) answers.set(question, (answers.get(question) ?? new Map<string, Answer>()).set(subject, answer));
    }
  }
  return answers;
}
