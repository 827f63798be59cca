export type Severity = "error" | "warning";
export type Family = "concealment" | "fidelity" | "names" | "approval" | "coverage";
export interface Rule {
    readonly family: Family;
    /** The default in metadata. */
    readonly severity: Severity;
    /** The policy version that introduced the rule. Under an older one it only warns. */
    readonly since: number;
    readonly title: string;
    readonly reports: string;
    readonly remedy: string;
}
export declare const RULES: {
    readonly "no-tag-characters": Rule;
    readonly "no-invisible-characters": Rule;
    readonly "no-stray-selectors": Rule;
    readonly "no-bidi-controls": Rule;
    readonly "no-control-characters": Rule;
    readonly "no-computed-concealment": Rule;
    readonly "no-confusables": Rule;
    readonly "no-compatibility-letters": Rule;
    readonly "no-reordered-text": Rule;
    readonly "no-mark-abuse": Rule;
    readonly "no-hidden-markup": Rule;
    readonly "no-whitespace-padding": Rule;
    readonly "no-ambiguous-keys": Rule;
    readonly "valid-name": Rule;
    readonly "no-name-collision": Rule;
    readonly "no-unapproved-change": Rule;
    readonly "no-delivery-mismatch": Rule;
    readonly "no-unreadable-file": Rule;
};
export type RuleId = keyof typeof RULES;
export declare const RULE_IDS: RuleId[];
export declare function isRuleId(name: string): name is RuleId;
