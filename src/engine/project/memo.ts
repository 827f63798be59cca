// Remembers the answers to questions about a workspace, and reuses those of an earlier scan that still hold.
// A derived answer has a read set: the questions that were asked in working it out. It holds for as long as each of
// those gets the same answer.

export interface Answer {
  readonly question: string;
  readonly subject: string;
  /** Plain data. */
  readonly value: unknown;
  /** Only for a derived answer: the answers that it depends on, in the order that they were read. */
  readonly reads?: readonly Answer[];
}

/** By question, and then by subject. */
export type Answers = ReadonlyMap<string, ReadonlyMap<string, Answer>>;

/** Stands in a read set for a question that threw. No scan gives this answer, so its reader is never reused. */
const FAILED: Answer = { question: "", subject: "", value: undefined };

export class Memo {
  readonly answers = new Map<string, Map<string, Answer>>();
  private readonly questions = new Map<string, (subject: string) => Answer>();
  private readonly unchanged = new Map<Answer, boolean>();
  private reading?: Set<Answer>;

  constructor(private readonly earlier: Answers = new Map()) {}

  /** A question that is cheap, and is asked again in every scan. What it reads in turn is not noted. */
  input<Value>(question: string, find: (subject: string) => Value): (subject: string) => Value {
    return this.define(question, (subject) => ({ question, subject, value: find(subject), reads: undefined }));
  }

  /** A question that is costly, and whose answer depends only on the answers to other questions. */
  derived<Value>(question: string, find: (subject: string) => Value): (subject: string) => Value {
    const earlier = this.earlier.get(question);
    return this.define(question, (subject) => {
      const answer = earlier?.get(subject);
      if (answer?.reads?.every((read) => this.isUnchanged(read))) return answer;
      const reads = (this.reading = new Set());
      return { question, subject, value: find(subject), reads: [...reads] };
    });
  }

  private define<Value>(question: string, workOut: (subject: string) => Answer): (subject: string) => Value {
    const answers = new Map<string, Answer>();
    const answerTo = (subject: string): Answer => {
      const outer = this.reading;
      let answer = answers.get(subject);
      try {
        this.reading = undefined;
        if (!answer) answers.set(subject, (answer = workOut(subject)));
        return answer;
      } finally {
        this.reading = outer?.add(answer ?? FAILED);
      }
    };
    this.answers.set(question, answers);
    this.questions.set(question, answerTo);
    return (subject) => answerTo(subject).value as Value;
  }

  private isUnchanged(before: Answer): boolean {
    let isSame = this.unchanged.get(before);
    if (isSame === undefined) {
      const now = this.questions.get(before.question)?.(before.subject);
      isSame = !!now && (before.value === now.value || JSON.stringify(before.value) === JSON.stringify(now.value));
      this.unchanged.set(before, isSame);
    }
    return isSame;
  }
}
