#!/usr/bin/env node
import { run } from "./run";

// A reader that closes the pipe has seen enough. The exit status still tells the verdict.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = 2;
  });
}

void run(process.argv.slice(2)).then((status) => (process.exitCode ??= status));
