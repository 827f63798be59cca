import fc from "fast-check";
import { test } from "vitest";
import * as properties from "../fuzz/data-formats";

test.each(Object.entries(properties))("%s", (_, property) => {
  fc.assert(property);
});
