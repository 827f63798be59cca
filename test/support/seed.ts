import fc from "fast-check";

fc.configureGlobal({ seed: 20260728, numRuns: 200 });
