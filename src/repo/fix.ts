import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import type { Draft } from "../engine/draft";
import { deletionsOf, withoutSpans } from "../engine/fix/verify";
import { groupBy } from "../model/collections";
import { messageOf } from "../model/errors";
import type { Notice } from "../model/report";
import { followLinks } from "./disk";
import { rewrite } from "./kept-files";

/** Makes verified deletions on disk. A file that cannot be written keeps its findings, and gets a notice. */
export function applyFixes(root: string, fixable: Iterable<Draft>): { fixed: number; notices: Notice[] } {
  let fixed = 0;
  const notices: Notice[] = [];
  for (const [path, drafts] of groupBy(fixable, ({ at }) => at.source.path)) {
    const { source } = (drafts[0] as Draft).at;
    const file = resolve(root, path);
    try {
      if (followLinks(root, path, [file]) !== path) throw new Error(`Cannot write ${path}: its path has a link in it.`);
      if ((lstatSync(file).mode & 0o200) === 0) throw new Error(`Cannot write ${path}: it is read-only.`);
      rewrite(root, source, withoutSpans(source.text, deletionsOf(drafts)));
      fixed += drafts.length;
    } catch (error) {
      notices.push({ code: "note", message: messageOf(error) });
    }
  }
  return { fixed, notices };
}
