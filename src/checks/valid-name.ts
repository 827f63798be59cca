import type { Hit } from "../model/hit";
import { quote } from "./quote";

export function checkToolName(name: string): Hit[] {
  if (/^[\w.-]{1,128}$/.test(name)) return [];
  const message = `The tool name ${quote(name)} is not 1 to 128 of A-Z, a-z, 0-9, "_", "." and "-", so clients may rewrite or refuse it. Rename it.`;
  return [{ rule: "valid-name", start: 0, end: name.length, message }];
}
