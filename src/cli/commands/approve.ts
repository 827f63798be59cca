import { approveRepository } from "../../repo/approve";
import { describeApproval, titleOf } from "../../report/phrases";
import { noticeLines, paragraphs, renderPretty, skipLines } from "../../report/pretty";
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
    const { pinned, changes, skipped, notices } = approval;
    const named =
      changes.length <= MOST_NAMED ? changes.map((change) => `${change.status} ${inert(titleOf(change))}`) : [];
    const result = describeApproval(pinned, changes.length);
    emit((paint) => paragraphs([noticeLines(notices, paint), named, skipLines(skipped, paint), [result]]));
    return 0;
  },
};
