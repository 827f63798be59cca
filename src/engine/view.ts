import type { Role } from "../model/hit";
import { stripConcealed } from "./strip";

export function approvalView(text: string, role: Role): string {
  return stripConcealed(text, role, "strip");
}
