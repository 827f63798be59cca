// Keeps the answers of a scan for the next one. The file is outside the scanned folder, so no change under review can
// write to it. Each line holds what one scan worked out, after a digest. A later line overrides an earlier one.
import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { isWithin } from "../engine/paths";
import type { Answer, Answers } from "../engine/project/memo";
import { answersIn, rowsOf, type Row } from "../engine/project/rows";
import { PRODUCT, VERSION } from "../model/product";
import type { Notice } from "../model/report";
import { causeOf, pathFrom } from "./disk";
import { replaceFile } from "./replace-file";

const digestOf = (content: string): string => createHash("sha256").update(content, "latin1").digest("hex");
const DIGEST_LENGTH = 64;
/** Once later lines add this share of the first, the file is written anew, without what is out of date. */
const MOST_GROWTH = 0.25;

export class Cache {
  private readonly folder: string;
  private readonly file: string;
  private build?: string;
  /** What the file holds, if a line may be added to it. */
  private extensible?: Answers;

  constructor(private readonly root: string) {
    const given = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? "";
    this.folder = join(isAbsolute(given) ? given : join(homedir(), ".cache"), PRODUCT);
    this.file = join(this.folder, createHash("sha256").update(root).digest("hex").slice(0, 32));
  }

  /** A cache that is missing, damaged or from another build is the same as none. */
  load(): Answers | undefined {
    try {
      const text = this.isOutside() ? readFileSync(this.file).toString("latin1") : "";
      const lines = text.split("\n").slice(0, -1);
      const bodies = lines.map((line) => line.slice(DIGEST_LENGTH));
      if (!text.endsWith("\n") || !bodies.every((body, index) => lines[index]?.startsWith(this.sealOf(body))))
        return undefined;
      const answers = answersIn(bodies.map((body) => JSON.parse(body) as Row[]));
      if (text.length <= text.indexOf("\n") * (1 + MOST_GROWTH)) this.extensible = answers;
      return answers;
    } catch {
      return undefined;
    }
  }

  save(answers: Answers): Notice[] {
    const { extensible } = this;
    const isSaved = (answer: Answer): boolean => extensible?.get(answer.question)?.get(answer.subject) === answer;
    try {
      if (!this.isOutside()) throw new Error("it would be inside the scanned folder");
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      const rows = rowsOf(answers, isSaved);
      if (!extensible) replaceFile(this.file, this.lineOf(rows));
      else if (rows.length > 0) appendFileSync(this.file, this.lineOf(rows));
      return [];
    } catch (error) {
      return [{ code: "note", message: `The cache was not written to ${this.folder}: ${causeOf(error)}.` }];
    }
  }

  private isOutside(): boolean {
    const real = statSync(this.folder, { throwIfNoEntry: false }) ? realpathSync.native(this.folder) : this.folder;
    return !isWithin(pathFrom(this.root, real), ".");
  }

  /** In ASCII, which is read in half the time. */
  private lineOf(rows: readonly Row[]): string {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const body = JSON.stringify(rows).replace(/[^\0-~]/g, escaped);
    return `${this.sealOf(body)}${body}\n`;
  }

  private sealOf(body: string): string {
    return digestOf(`${(this.build ??= describeBuild())} ${digestOf(body)}`);
  }
}

/** Our version and the engine's files in dist/, since an install from git can differ under one version. */
function describeBuild(): string {
  const folders = ["chunks", "lazy"].map((name) => join(__dirname, "..", name));
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => statSync(join(folder, name))));
  return [VERSION, ...files.flatMap(({ size, mtimeMs }) => [size, mtimeMs])].join(" ");
}
