// Keeps the answers of a scan for the next one. The file is outside the scanned folder, so no change under review can
// write to it.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { isWithin } from "../engine/paths";
import type { Answer, Answers } from "../engine/project/memo";
import type { FileResult } from "../engine/result";
import { PRODUCT, VERSION } from "../model/product";
import type { Notice } from "../model/report";
import { causeOf, pathFrom } from "./disk";
import { replaceFile } from "./replace-file";

const digestOf = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");
const DIGEST_LENGTH = 64;

/** An answer in the file. What it read comes before it, and is given by position. A list cannot hold `undefined`. */
type Row = [question: string, subject: string, value: { is?: unknown }, reads?: number[]];

export class Cache {
  private readonly folder: string;
  private readonly file: string;

  constructor(private readonly root: string) {
    const given = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? "";
    this.folder = join(isAbsolute(given) ? given : join(homedir(), ".cache"), PRODUCT);
    this.file = join(this.folder, digestOf(root).slice(0, 32));
  }

  /** A cache that is missing, damaged or from another build is the same as none. */
  load(): Answers | undefined {
    try {
      const bytes = this.isOutside() ? readFileSync(this.file) : Buffer.alloc(0);
      const body = bytes.subarray(DIGEST_LENGTH);
      const isIntact = bytes.toString("latin1", 0, DIGEST_LENGTH) === sealOf(body);
      return isIntact ? answersIn(JSON.parse(body.toString()) as Row[]) : undefined;
    } catch {
      return undefined;
    }
  }

  save(answers: Answers): Notice[] {
    try {
      if (!this.isOutside()) throw new Error("it would be inside the scanned folder");
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      const body = Buffer.from(JSON.stringify(rowsOf(answers)));
      replaceFile(this.file, Buffer.concat([Buffer.from(sealOf(body)), body]));
      return [];
    } catch (error) {
      return [{ code: "note", message: `The cache was not written to ${this.folder}: ${causeOf(error)}.` }];
    }
  }

  private isOutside(): boolean {
    const real = statSync(this.folder, { throwIfNoEntry: false }) ? realpathSync.native(this.folder) : this.folder;
    return !isWithin(pathFrom(this.root, real), ".");
  }
}

/** A finding holds the text of its file, which may have secrets. So files with findings are analysed every time. */
const hasFindings = ({ value }: Answer): boolean =>
  Boolean((value as Partial<FileResult> | undefined)?.rawFindings?.length);

/** The derived answers, with all that they read. Other answers are found again anyway. */
function rowsOf(answers: Answers): Row[] {
  const rows: Row[] = [];
  const positions = new Map<Answer, number | undefined>();
  const positionOf = ({ question, subject }: Answer): number | undefined => {
    // An answer that was reused still points to the earlier scan's.
    const answer = answers.get(question)?.get(subject);
    if (answer && !positions.has(answer) && !hasFindings(answer)) {
      const reads = answer.reads?.map(positionOf);
      const isWhole = !reads?.includes(undefined);
      const row = [question, subject, { is: answer.value }, ...(reads ? [reads] : [])] as Row;
      positions.set(answer, isWhole ? rows.push(row) - 1 : undefined);
    }
    return answer && positions.get(answer);
  };
  for (const bySubject of answers.values())
    for (const answer of bySubject.values()) if (answer.reads) positionOf(answer);
  return rows;
}

function answersIn(rows: readonly Row[]): Answers {
  const all: Answer[] = [];
  const answers = new Map<string, Map<string, Answer>>();
  for (const [question, subject, { is: value }, reads] of rows) {
    const answer = { question, subject, value, reads: reads?.map((position) => all[position] as Answer) };
    all.push(answer);
    if (reads) answers.set(question, (answers.get(question) ?? new Map<string, Answer>()).set(subject, answer));
  }
  return answers;
}

/** Covers our version, and also the build, since an install from git can differ under one version. */
function sealOf(body: Buffer): string {
  const { size, mtimeMs } = statSync(__filename);
  return digestOf(`${VERSION} ${size} ${mtimeMs} ${digestOf(body)}`);
}
