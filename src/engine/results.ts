// The result of each file of a scan, worked out on first use or taken from an earlier scan.
import { formatOf, readDocument } from "../languages";
import type { Document } from "../model/document";
import { messageOf } from "../model/errors";
import { MAX_HITS, MAX_HITS_ONCE_FULL } from "../model/limits";
import type { Skip } from "../model/report";
import type { Source } from "../model/source";
import { Analyser, type AnalyserOptions } from "./analyse";
import { partsOf, subjectOf } from "./project";
import { resultOf, type FileResult } from "./result";

export interface Request {
  readonly path: string;
  /** Where the file is, if `path` is a link. */
  readonly target?: string;
  readonly isTest?: boolean;
  /** The scan has as many findings as it keeps, so only a few more are wanted. */
  readonly isFull?: boolean;
  /** Run the prose pass, and nothing else. */
  readonly isProse?: boolean;
}

const unread = (skip: Skip): FileResult => ({ isRead: false, rawFindings: [], definitions: [], skipped: [skip] });

export class Results {
  readonly analyser: Analyser;
  private readonly ask: (subject: string) => FileResult;

  constructor(
    private readonly options: AnalyserOptions,
    private readonly open: (path: string) => Source | Skip,
  ) {
    const { project, policy } = options;
    this.analyser = new Analyser(options);
    // All that an analysis takes from the policy.
    const settingsFor = project.memo.input("policy", (path) =>
      [policy.metadata(path), policy.content(path), ...policy.wrappers, "", ...policy.reservedNames].join("\n"),
    );
    this.ask = project.memo.derived("result", (subject) => {
      const [path = "", target = "", mode = ""] = partsOf(subject);
      settingsFor(path);
      project.versionOf(target || path);
      project.documents.nextFile(path);
      try {
        return this.compute({
          path,
          target: target || undefined,
          isTest: mode.includes("t"),
          isFull: mode.includes("f"),
          isProse: mode.includes("p"),
        });
      } catch (error) {
        // One file must neither end the run nor pass by making it fail.
        return unread({ path, code: "unreadable", message: `the scanner failed on it (${messageOf(error)})` });
      }
    });
  }

  of({ path, target = "", isTest, isFull, isProse }: Request): FileResult {
    return this.ask(subjectOf(path, target, (isTest ? "t" : "") + (isFull ? "f" : "") + (isProse ? "p" : "")));
  }

  private compute({ path, target, isTest, isFull, isProse }: Request): FileResult {
    const { project } = this.options;
    const kept = target === undefined ? project.keptSource(path) : undefined;
    const opened = kept ?? this.open(target ?? path);
    if (!("text" in opened)) return unread({ ...opened, path });
    const source = target === undefined ? opened : { path, text: opened.text, readOnly: true };
    const read = (): Document => {
      if (target !== undefined || isTest || !formatOf(source).isCode) return readDocument(source);
      // A problem in a function's body is noticed when the body is first wanted, which another file may have caused.
      const known = project.documents.at(path);
      return known?.source === source && known.problems.length === 0 ? known : project.documents.add(source);
    };
    const most = isFull ? MAX_HITS_ONCE_FULL : MAX_HITS;
    if (isProse) return { ...this.analyser.analyseProse(source, most), isRead: true, definitions: [] };
    return resultOf(this.analyser.analyse(source, { isTest, read, most }), path);
  }
}
