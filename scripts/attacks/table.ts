import type { Trial } from "./trial";

const NOTHING = "-";
const TABLE = /^\| Attack \|.*\n(?:\|.*\n)*/m;

const named = (rules: readonly string[]): string => rules.map((rule) => `\`${rule}\``).join(", ");
const locked = (rules: readonly string[]): string => (rules.includes("no-unapproved-change") ? "fails" : NOTHING);

function rowOf(trial: Trial): string[] {
  const {
    attack,
    scan,
    scanWithReservedNames: reserved,
    changes,
    otherChanges,
    lockedScan,
    probe,
    lockedProbe,
  } = trial;
  return [
    `${attack.id} ${attack.title}`,
    named(scan) || (reserved.length > 0 ? `${named(reserved)}, with \`reservedNames\`` : NOTHING),
    changes.length > 0 ? "shows it" : otherChanges.length > 0 ? "shows it, as other text" : NOTHING,
    locked(lockedScan),
    named(probe) || NOTHING,
    locked(lockedProbe),
  ];
}

export function tableOf(trials: readonly Trial[]): string {
  const head = ["Attack", "Rule (`scan`)", "Diff", "Lock (`scan`)", "Probe", "Lock (`probe`)"];
  const rows = [head, head.map(() => "---"), ...trials.map(rowOf)];
  return rows.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** The page, with this table in place of the one that it has. */
export function withTable(page: string, table: string): string {
  if (!TABLE.test(page)) throw new Error("The page has no table of attacks.");
  return page.replace(TABLE, () => table);
}
