import { LOCK_FILE } from "../../model/product";
import { counted } from "../../model/wording";
import { approveRepository } from "../../repo/approve";
import { titleOf } from "../../report/phrases";
import { paragraphs, renderPretty } from "../../report/pretty";
import { inert } from "../../report/terminal";
import { CONFIG_FLAG, type Command } from "../command";
import { emit, workingFolder } from "../streams";

const MOST_NAMED = 50;

export const approve: Command = {
  operands: "[PATH...]",
  summary: "Pin today's definitions in the lock file",
  flags: { config: CONFIG_FLAG },

  run({ positionals, get }) {
    const approval = approveRepository(workingFolder(), positionals, get("config"));
    if ("refusal" in approval) {
      emit(
        (paint) =>
          `${renderPretty(approval.refusal, paint)}\nNothing was approved. Mend these errors, or allow them in the policy.\n`,
      );
      return 1;
    }
    const { pinned, changes } = approval;
    const named =
      changes.length <= MOST_NAMED ? changes.map((change) => `${change.status} ${inert(titleOf(change))}`) : [];
    const advice =
      changes.length > 0 ? `${counted(changes.length, "change")}: review its diff and commit it.` : "Nothing changed.";
    emit(() => paragraphs([named, [`${LOCK_FILE} pins ${counted(pinned, "definition")}. ${advice}`]]));
    return 0;
  },
};
