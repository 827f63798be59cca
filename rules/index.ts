import type { Linter, Rule } from "eslint";
import { PRODUCT, VERSION } from "../src/model/product";
import { RULES, type RuleId } from "../src/model/rules";
import { termsFor } from "./adapter/settings";
import { noAmbiguousKeys } from "./no-ambiguous-keys";
import { noBidiControls } from "./no-bidi-controls";
import { noCompatibilityLetters } from "./no-compatibility-letters";
import { noComputedConcealment } from "./no-computed-concealment";
import { noConfusables } from "./no-confusables";
import { noControlCharacters } from "./no-control-characters";
import { noHiddenMarkup } from "./no-hidden-markup";
import { noInvisibleCharacters } from "./no-invisible-characters";
import { noMarkAbuse } from "./no-mark-abuse";
import { noNameCollision } from "./no-name-collision";
import { noReorderedText } from "./no-reordered-text";
import { noStraySelectors } from "./no-stray-selectors";
import { noTagCharacters } from "./no-tag-characters";
import { noUnreadableFile } from "./no-unreadable-file";
import { noWhitespacePadding } from "./no-whitespace-padding";
import { validName } from "./valid-name";

/** The approval rules need the whole repository, or a running server. */
type RuleName = Exclude<RuleId, "no-unapproved-change" | "no-delivery-mismatch">;

/** In ESLint's own types, so that a user's configuration needs no other package to type-check. */
interface Plugin {
  readonly meta: { readonly name: string; readonly version: string; readonly namespace: string };
  readonly rules: Record<RuleName, Rule.RuleModule>;
  readonly configs: {
    /** Every finding in a definition, and the errors elsewhere. */
    readonly recommended: Linter.Config;
    /** Adds the warnings in other text. */
    readonly strict: Linter.Config;
  };
}

const rules: Record<RuleName, unknown> = {
  // The first rule to run also reports a policy that cannot be read, or a failure of the plugin.
  "no-unreadable-file": noUnreadableFile,
  "no-tag-characters": noTagCharacters,
  "no-invisible-characters": noInvisibleCharacters,
  "no-stray-selectors": noStraySelectors,
  "no-bidi-controls": noBidiControls,
  "no-control-characters": noControlCharacters,
  "no-computed-concealment": noComputedConcealment,
  "no-confusables": noConfusables,
  "no-compatibility-letters": noCompatibilityLetters,
  "no-reordered-text": noReorderedText,
  "no-mark-abuse": noMarkAbuse,
  "no-hidden-markup": noHiddenMarkup,
  "no-whitespace-padding": noWhitespacePadding,
  "no-ambiguous-keys": noAmbiguousKeys,
  "valid-name": validName,
  "no-name-collision": noNameCollision,
};

/** A rule cannot choose its severity as it runs, so the policy's choice is taken when the configuration loads. */
function preset(name: keyof Plugin["configs"]): Linter.Config {
  const { policy } = termsFor(process.cwd());
  const entries = (Object.keys(rules) as RuleName[]).map((id): [string, Linter.RuleEntry] => {
    const { severity, since } = RULES[id];
    const setting = policy.rules[id];
    const byDefault = since > policy.version ? "warning" : severity;
    // A rule that the policy turns off stays on here, and finds nothing for as long as the policy says so.
    const level = setting === undefined || setting === "off" ? byDefault : setting;
    return [`${PRODUCT}/${id}`, [level === "error" ? "error" : "warn", { strict: name === "strict" }]];
  });
  return { name: `${PRODUCT}/${name}`, plugins: { [PRODUCT]: plugin }, rules: Object.fromEntries(entries) };
}

const plugin: Plugin = {
  meta: { name: PRODUCT, version: VERSION, namespace: PRODUCT },
  rules: rules as Plugin["rules"],
  configs: {
    get recommended() {
      return preset("recommended");
    },
    get strict() {
      return preset("strict");
    },
  },
};

export default plugin;
