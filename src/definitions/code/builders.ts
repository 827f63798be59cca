import type { Location } from "../../model/source";
import type { Unknown } from "./datum";

export function findBuilder(datum: Unknown): Location | undefined {
  void datum;
  return undefined;
}
