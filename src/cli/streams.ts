// The process's working folder, standard input, standard output and progress line.
import { fstatSync, mkdirSync, realpathSync, writeFileSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../model/errors";
import { MAX_FILE_BYTES } from "../model/limits";
import { causeOf } from "../repo/disk";
import { NO_PAINT, painterFor, type Paint } from "../report/terminal";

type Sink = keyof typeof DESCRIPTORS;

const DESCRIPTORS = { stdout: 1, stderr: 2 };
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

/** A reader that closes the pipe has seen enough. The exit status still tells the verdict. */
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") process.exitCode = 2;
}

const streams = new Map<Sink, NodeJS.WriteStream>();

function streamOf(sink: Sink): NodeJS.WriteStream {
  const stream = streams.get(sink) ?? process[sink].on("error", onWriteError);
  streams.set(sink, stream);
  return stream;
}

function isTerminal(sink: Sink): boolean {
  const mayBe = process.platform === "win32" || fstatSync(DESCRIPTORS[sink]).isCharacterDevice();
  return mayBe && streamOf(sink).isTTY;
}

/** Setting up a stream takes a tenth of a small scan, so one is used only for a terminal or a pipe that is full. */
export function write(sink: Sink, text: string): void {
  if (streams.has(sink) || isTerminal(sink)) return void streamOf(sink).write(text);
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(DESCRIPTORS[sink], rest));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    streamOf(sink).write(rest);
  }
}

/** Prints to standard output, or with no colour to `file`. */
export function emit(render: (paint: Paint) => string, file?: string): void {
  if (file === undefined) return write("stdout", render(painterFor(isTerminal("stdout"), process.env)));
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
  if (!isTerminal("stderr") || process.env.TERM === "dumb") return work();
  let due = Date.now() + PROGRESS_AFTER_MILLISECONDS;
  let isShown = false;
  try {
    return work((done, total) => {
      if (Date.now() < due) return;
      due = Date.now() + 100;
      isShown = true;
      write("stderr", `\r\x1b[KScanning file ${done + 1} of ${total}`);
    });
  } finally {
    if (isShown) write("stderr", "\r\x1b[K");
  }
}
