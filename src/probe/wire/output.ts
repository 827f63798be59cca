// A server's standard error, made inert and bounded: its first lines as they come, and its last ones at the end.
import { counted } from "../../model/wording";
import { inert } from "../../report/terminal";
import { excerpt } from "../../unicode/reveal";
import { MAX_OUTPUT_LINE_LENGTH, MAX_OUTPUT_LINES } from "../limits";
import type { Redactor } from "../target";

/** Far more than is shown, so that a secret is masked before a cut can halve it. */
const LONGEST_KEPT = 20 * MAX_OUTPUT_LINE_LENGTH;

export class ServerOutput {
  private unfinished = "";
  private lines = 0;
  private readonly last: string[] = [];
  /** The server is started once for each handshake, and says the same each time. */
  private readonly said = new Set<string>();

  constructor(
    private readonly redactor: Redactor,
    private readonly onLine?: (line: string) => void,
  ) {}

  write(chunk: string): void {
    const lines = (this.unfinished + chunk).split(/\r?\n/).map((line) => line.slice(0, LONGEST_KEPT));
    this.unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (!line || this.said.has(line)) continue;
      if (++this.lines <= MAX_OUTPUT_LINES) {
        this.said.add(line);
        this.show(line);
      } else if (this.last.push(line) > MAX_OUTPUT_LINES) this.last.shift();
    }
  }

  end(): void {
    this.write("\n");
    const omitted = this.lines - MAX_OUTPUT_LINES - this.last.length;
    if (omitted > 0) this.onLine?.(`(${counted(omitted, "line")} left out)`);
    for (const line of this.last) this.show(line);
  }

  private show(line: string): void {
    this.onLine?.(excerpt(inert(this.redactor.message(line)), MAX_OUTPUT_LINE_LENGTH));
  }
}
