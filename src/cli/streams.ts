// The process's working folder, standard input, standard output and progress line.
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../model/errors";
import { MAX_FILE_BYTES } from "../model/limits";
import { causeOf } from "../repo/disk";
import { NO_PAINT, painterFor, type Paint } from "../report/terminal";

const PROGRESS_AFTER_MILLISECONDS = 1000;

export function workingFolder(): string {
  return realpathSync.native(process.cwd());
}

/** Stops once there is more than a file may hold, so the caller can tell by the length. */
export async function readInput(): Promise<Buffer> {
  if (process.stdin.isTTY) throw new UserError("Standard input is a terminal. Pipe a file into it.");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((length += chunk.length) > MAX_FILE_BYTES) break;
  }
  if (length === 0) throw new UserError("Nothing to scan: standard input is empty.");
  return Buffer.concat(chunks);
}

/** Prints to standard output, or with no colour to `file`. */
export function emit(render: (paint: Paint) => string, file?: string): void {
  if (file === undefined) return void process.stdout.write(render(painterFor(process.stdout.isTTY, process.env)));
  const text = render(NO_PAINT);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UserError(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}

/** Runs `work` with a progress line on a terminal, which appears only if it takes long. */
export function withProgress<Result>(work: (onProgress?: (done: number, total: number) => void) => Result): Result {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work();
  let due = Date.now() + PROGRESS_AFTER_MILLISECONDS;
  let isShown = false;
  try {
    return work((done, total) => {
      if (Date.now() < due) return;
      due = Date.now() + 100;
      isShown = true;
      process.stderr.write(`\r\x1b[KScanning file ${done + 1} of ${total}`);
    });
  } finally {
    if (isShown) process.stderr.write("\r\x1b[K");
  }
}
