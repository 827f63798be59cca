import { run } from "./run";

void run().then((status) => (process.exitCode = status));
