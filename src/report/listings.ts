// `show`: definitions in full, for a terminal.
import { checkText } from "../checks";
import { leavesOf, spellLeaf } from "../engine/changes";
import { expose, hiddenMessagesIn } from "../engine/expose";
import type { Listing } from "../model/report";
import { DECODED_LABEL, titleOf } from "./phrases";
import { inert, inertLines, type Paint } from "./terminal";

export function listingLines(listing: Listing, paint: Paint): string[] {
  const leaves = leavesOf(listing.value);
  const name = expose(listing.name, checkText(listing.name, "name"));
  // A client shows the title where there is one, while the model calls the name.
  const title = leaves.get("/title") ?? leaves.get("/annotations/title");
  const heading =
    titleOf({ ...listing, name }) + (title === undefined ? "" : ` (shown as "${expose(spellLeaf(title))}")`);
  return [
    `${paint("bold", inert(heading))} ${paint("dim", inert(`${listing.path}:${listing.line}`))}`,
    ...[...leaves].flatMap(([field, value]) => {
      const text = spellLeaf(value);
      const exposed = field === "/name" && text === listing.name ? name : expose(text.replaceAll("\r\n", "\n"));
      const label = `  ${paint("cyan", inert(expose(field) || "(text)"))}:`;
      return [
        ...(exposed.includes("\n")
          ? [label, ...inertLines(exposed, "    | ")]
          : [`${label} ${inert(exposed) || '""'}`]),
        ...[field, text]
          .flatMap(hiddenMessagesIn)
          .map((message) => paint("red", `    ${DECODED_LABEL}: "${inert(message)}"`)),
      ];
    }),
  ];
}
