import type { Linter, Rule } from "eslint";
import { type RuleId } from "../src/model/rules";
/** The approval rules need the whole repository, or a running server. */
type RuleName = Exclude<RuleId, "no-unapproved-change" | "no-delivery-mismatch">;
/** In ESLint's own types, so that a user's configuration needs no other package to type-check. */
interface Plugin {
    readonly meta: {
        readonly name: string;
        readonly version: string;
        readonly namespace: string;
    };
    readonly rules: Record<RuleName, Rule.RuleModule>;
    readonly configs: {
        /** Every finding in a definition, and the errors elsewhere. */
        readonly recommended: Linter.Config;
        /** Adds the warnings in other text. */
        readonly strict: Linter.Config;
    };
}
declare const plugin: Plugin;
export default plugin;
