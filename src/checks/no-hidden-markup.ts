// Text that a Markdown view drops and a model reads.
import { EXCERPT_LENGTH, MAX_HITS } from "../model/limits";
import type { Span } from "../model/source";
import { excerpt } from "../unicode/reveal";
import type { Divergence } from "./fidelity";
import { type Block, blocksOf } from "./markup/blocks";
import { commentAt, type Hidden } from "./markup/comments";
import { Elements } from "./markup/elements";
import { Finder } from "./markup/finder";
import { declaresType, definitionAt, foldLabel, isCommentIdiom, type LinkDefinition } from "./markup/links";

const HIDING_HTML = /<[!?]|<\/[^a-z]|hidden|style/i;
const SPECIAL = /[\\`<[\]\n]/g;
const AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\s<>]*|[^\s<>@]{1,200}@[^\s<>]{1,200})>/iy;
const REFERENCE = /\[([^[\]]{1,999})\]/y;
const MOST_TYPES = 3;

class Scan {
  private readonly hidden: Hidden[] = [];
  private readonly definitions: LinkDefinition[] = [];
  private readonly references = new Set<string>();
  private readonly finder: Finder;
  private readonly elements: Elements;
  private at = 0;
  private nextSpecial = -1;
  /** Where each length of backtick run last occurs in the block, so that an unmatched one costs no search. */
  private lastRuns?: Map<number, number>;
  /** Backticks in this block may belong to a link or a tag, so they may not pair as they seem to. */
  private doubtsCode = false;

  constructor(private readonly text: string) {
    this.finder = new Finder(text);
    this.elements = new Elements(text, this.finder);
  }

  run(): Hidden[] {
    for (const block of blocksOf(this.text)) if (this.at < block.end) this.scan(block);
    // Of two definitions of a label, only the first is ever used.
    const unused = this.definitions.filter(({ label }) => !this.references.delete(label));
    // One word a line would spell a message, in more lines than a type has.
    const types = new Set(unused.filter((one) => declaresType(this.text, one)).slice(0, MOST_TYPES));
    const comments = unused
      .filter((one) => !types.has(one))
      .map(({ start, end }) => ({ start, end, what: "a link definition that nothing uses" }));
    return [...this.hidden, ...comments].sort((a, b) => a.start - b.start);
  }

  private scan(block: Block): void {
    const { text } = this;
    this.lastRuns = undefined;
    this.doubtsCode = this.at > block.start || block.kind === "doubtful";
    this.at = Math.max(this.at, block.start);
    if (block.kind !== "raw" && this.at === block.start) while (this.takeDefinition(block, true));
    while (this.hidden.length < MAX_HITS) {
      if (this.nextSpecial < this.at) {
        SPECIAL.lastIndex = this.at;
        this.nextSpecial = SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : Infinity;
      }
      const index = this.nextSpecial;
      if (index >= block.end) return;
      this.at = index + 1;
      if (text[index] === "<") this.takeHtml(index, block);
      else if (block.kind !== "raw") this.takeInline(index, block);
    }
  }

  private takeInline(index: number, block: Block): void {
    const { text, finder } = this;
    switch (text[index]) {
      case "\\":
        if (text[this.at] !== "\n" && !this.doubtsCode) this.at++;
        return;
      case "`":
        return this.takeCodeSpan(index, block);
      case "\n":
        while (this.takeDefinition(block, block.kind === "doubtful"));
        return;
      case "[": {
        REFERENCE.lastIndex = index;
        const label = REFERENCE.exec(text)?.[1];
        if (label && this.references.size < MAX_HITS && text[REFERENCE.lastIndex] !== "(")
          this.references.add(foldLabel(label));
        return;
      }
      default:
        if (text[this.at] === "(") {
          const close = finder.next(")", index);
          const isPlain = ["(", '"', "'", "<", "\\", "`"].every((special) => finder.next(special, index + 2) > close);
          this.doubtsCode ||= !isPlain;
        } else if (text[this.at] === "[") this.doubtsCode ||= finder.next("`", index) < finder.next("]", index + 1);
    }
  }

  private takeDefinition(block: Block, startsParagraph: boolean): boolean {
    const { text } = this;
    const found = this.at < block.end ? definitionAt(text, this.at, block.end) : undefined;
    if (!found || !(startsParagraph || isCommentIdiom(text, found)) || this.definitions.length >= MAX_HITS)
      return false;
    this.definitions.push(found);
    this.at = Math.min(this.finder.next("\n", found.end) + 1, text.length);
    return true;
  }

  private *backtickRuns(from: number, limit: number): Generator<Span> {
    for (let start = this.finder.next("`", from); start < limit;) {
      let end = start;
      while (this.text[end] === "`") end++;
      yield { start, end };
      start = this.finder.next("`", end);
    }
  }

  private takeCodeSpan(index: number, block: Block): void {
    while (this.text[this.at] === "`") this.at++;
    if (this.doubtsCode) return;
    const length = this.at - index;
    if (!this.lastRuns) {
      this.lastRuns = new Map();
      for (const { start, end } of this.backtickRuns(this.at, block.end)) this.lastRuns.set(end - start, start);
    }
    if ((this.lastRuns.get(length) ?? -1) < this.at) return;
    for (const { start, end } of this.backtickRuns(this.at, block.end)) {
      if (end - start !== length) continue;
      this.at = end;
      return;
    }
  }

  private takeHtml(index: number, block: Block): void {
    const { text, finder } = this;
    const tag = this.elements.tagAt(index, block.kind !== "inline");
    const found = tag ? this.elements.hiddenBy(tag) : commentAt(text, index, finder, block.kind !== "inline");
    if (found?.what) this.hidden.push(found);
    if (found) this.at = found.end;
    else {
      AUTOLINK.lastIndex = index;
      const end = tag?.end ?? (AUTOLINK.test(text) ? AUTOLINK.lastIndex : index);
      this.doubtsCode ||= finder.next("`", index) < end;
    }
  }
}

export function* noHiddenMarkup(text: string): Generator<Divergence> {
  if (!text.includes("]:") && !(text.includes("<") && HIDING_HTML.test(text))) return;
  for (const { start, end, what } of new Scan(text).run()) {
    const message = `A Markdown view drops ${what}, and a model reads it. Delete it, or put it in a code span so that it shows.`;
    yield {
      rule: "no-hidden-markup",
      start,
      end,
      message,
      decoded: excerpt(text.slice(start, end), EXCERPT_LENGTH),
      suggestion: "",
      seen: "",
    };
  }
}
