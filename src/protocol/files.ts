// The files that agents and clients load by name. Case is ignored, as some file systems ignore it.

export type FileRole =
  /** Its front matter is metadata, and its body instructions. */
  | "skill"
  /** A manifest with too few keys of its own to be told by shape. */
  | "manifest"
  /** What the key of this name would hold. */
  | "tools"
  | "prompts"
  | "mcp";

/** A file that is loaded whole. That can depend on the files around it: see engine/project/loaded-files.ts. */
export interface LoadedFile {
  readonly as: "skill" | "plugin" | "agent" | "locale";
  /** What reports and the lock call it. */
  readonly label: string;
  /** The file that makes it part of a product, such as a SKILL.md or a manifest. It is shipped if that file is. */
  readonly owner: string;
}

/** Each list is separated by spaces, and matches at any depth. `*` stands for any part of one name. */
interface CodingAgent {
  readonly name: string;
  readonly source: string;
  readonly files?: string;
  /** Folders in which all Markdown and plain text is for the agent. */
  readonly pages?: string;
  /** Folders in which every file but source code is, since the agent also loads TOML, YAML or JSON there. */
  readonly folders?: string;
}

// prettier-ignore
export const CODING_AGENTS: readonly CodingAgent[] = [
  { name: "AGENTS.md", source: "https://agents.md", files: "AGENTS.md AGENTS.*.md", pages: ".agents" },
  { name: "Amazon Q", source: "https://docs.aws.amazon.com/amazonq/latest/qdeveloper-ug/context-project-rules.html", files: "AmazonQ.md", pages: ".amazonq", folders: ".amazonq/cli-agents" },
  { name: "Amp", source: "https://ampcode.com/manual", files: "AGENT.md", pages: ".amp" },
  { name: "Antigravity", source: "https://antigravity.google/docs/rules-workflows", pages: ".agent" },
  { name: "Augment", source: "https://docs.augmentcode.com/cli/rules", files: ".augment-guidelines .augment/code_review_guidelines.yaml", pages: ".augment" },
  { name: "Claude Code", source: "https://code.claude.com/docs/en/memory", files: "CLAUDE.md CLAUDE.*.md", pages: ".claude" },
  { name: "Cline", source: "https://docs.cline.bot/customization/cline-rules", files: ".clinerules", pages: ".cline", folders: ".clinerules .cline/agents" },
  { name: "Codex", source: "https://developers.openai.com/codex/guides/agents-md", pages: ".codex", folders: ".codex/agents" },
  { name: "Continue", source: "https://docs.continue.dev/customize/deep-dives/rules", files: ".continuerules", pages: ".continue", folders: ".continue/rules .continue/prompts .continue/agents" },
  { name: "Copilot", source: "https://code.visualstudio.com/docs/agent-customization/custom-instructions", files: "copilot-instructions.md *.instructions.md *.prompt.md *.agent.md *.chatmode.md", pages: ".copilot .github/agents .github/chatmodes .github/instructions .github/skills", folders: ".github/prompts" },
  { name: "Crush", source: "https://github.com/charmbracelet/crush", files: "CRUSH.md CRUSH.local.md", pages: ".crush" },
  { name: "Cursor", source: "https://cursor.com/docs/rules", files: ".cursorrules *.mdc", pages: ".cursor" },
  { name: "Deep Agents", source: "https://github.com/langchain-ai/deepagents", pages: ".deepagents" },
  { name: "Devin", source: "https://docs.devin.ai/cli/extensibility/rules", pages: ".devin" },
  { name: "Factory", source: "https://docs.factory.ai/cli/configuration/custom-droids", pages: ".factory" },
  { name: "Firebase Studio", source: "https://github.com/intellectronica/ruler", files: ".idx/airules.md" },
  { name: "Gemini", source: "https://geminicli.com/docs/cli/gemini-md", files: "GEMINI.md GEMINI.*.md", pages: ".gemini", folders: ".gemini/commands" },
  { name: "Goose", source: "https://goose-docs.ai/docs/guides/context-engineering/using-goosehints", files: ".goosehints", pages: ".goose", folders: ".goose/recipes" },
  { name: "Grok", source: "https://docs.x.ai/build/overview", pages: ".grok" },
  { name: "Hermes", source: "https://github.com/NousResearch/hermes-agent", files: ".hermes.md", pages: ".hermes" },
  { name: "JetBrains AI Assistant", source: "https://www.jetbrains.com/help/ai-assistant/configure-project-rules.html", pages: ".aiassistant" },
  { name: "Junie", source: "https://junie.jetbrains.com/docs/guidelines-and-memory.html", pages: ".junie" },
  { name: "Kilo Code", source: "https://kilo.ai/docs/customize/custom-instructions", files: ".kilocodemodes .kilocoderules .kilocoderules-*", pages: ".kilo .kilocode", folders: ".kilocode/rules*" },
  { name: "Kimi Code", source: "https://moonshotai.github.io/kimi-code/en/customization/agents.html", pages: ".kimi-code" },
  { name: "Kiro", source: "https://kiro.dev/docs/steering", pages: ".kiro", folders: ".kiro/agents .kiro/hooks" },
  { name: "OpenCode", source: "https://opencode.ai/docs/agents", pages: ".opencode" },
  { name: "OpenHands", source: "https://docs.openhands.dev/overview/skills", pages: ".openhands" },
  { name: "Pi", source: "https://pi.dev/docs/latest/usage", pages: ".pi" },
  { name: "Qwen Code", source: "https://github.com/QwenLM/qwen-code", files: "QWEN.md QWEN.local.md", pages: ".qwen", folders: ".qwen/commands" },
  { name: "Reasonix", source: "https://github.com/esengine/DeepSeek-Reasonix", files: "REASONIX.md REASONIX.local.md", pages: ".reasonix" },
  { name: "Replit", source: "https://docs.replit.com/features/agent", files: "replit.md" },
  { name: "Roo Code", source: "https://roocodeinc.github.io/Roo-Code/features/custom-instructions", files: ".roomodes .roorules .roorules-* .clinerules-* .roo/system-prompt-*", pages: ".roo", folders: ".roo/rules*" },
  { name: "Rovo Dev", source: "https://support.atlassian.com/rovo/docs/use-memory-in-rovo-dev-cli", files: ".rovodev/prompts.yml", pages: ".rovodev" },
  { name: "Ruler", source: "https://github.com/intellectronica/ruler", pages: ".ruler" },
  { name: "Rulesync", source: "https://github.com/dyoshikawa/rulesync", pages: ".rulesync" },
  { name: "Takt", source: "https://github.com/nrslib/takt", pages: ".takt" },
  { name: "Trae", source: "https://docs.trae.ai/ide/rules", pages: ".trae" },
  { name: "Warp", source: "https://docs.warp.dev/agent-platform/capabilities/rules", files: "WARP.md", pages: ".warp" },
  { name: "Windsurf", source: "https://docs.windsurf.com/windsurf/cascade/memories", files: ".windsurfrules", pages: ".windsurf" },
  { name: "Zed", source: "https://zed.dev/docs/ai/rules", files: ".rules" },
];

/** How a plugin is laid out. Paths start at its root, and are in lower case. */
export interface PluginLayout {
  readonly source: string;
  readonly manifest: RegExp;
  /** The files and folders that are loaded although the manifest does not name them. */
  readonly defaults: readonly string[];
}

export const PLUGIN_LAYOUTS: readonly PluginLayout[] = [
  {
    source: "https://code.claude.com/docs/en/plugins-reference",
    manifest: /^\.(?:claude|codex)-plugin\/plugin\.json$/,
    defaults: ["commands", "agents", "output-styles", "hooks/hooks.json"],
  },
  {
    // Copilot, Factory and Antigravity have the same folders, under a manifest in a place of their own.
    source: "https://cursor.com/docs/reference/plugins",
    manifest: /^(?:\.(?:[\w-]*plugin|cursor|github\/plugin)\/)?plugin\.json$/,
    defaults: ["commands", "agents", "droids", "rules"],
  },
  {
    source: "https://github.com/google-gemini/gemini-cli/blob/main/docs/extensions/reference.md",
    manifest: /^gemini-extension\.json$/,
    defaults: ["commands", "agents", "gemini.md"],
  },
  {
    source: "https://github.com/QwenLM/qwen-code",
    manifest: /^qwen-extension\.json$/,
    defaults: ["commands", "agents", "qwen.md"],
  },
  { source: "https://kiro.dev/docs/powers", manifest: /^power\.md$/, defaults: ["power.md", "steering"] },
];

/** The keys under which a plugin's manifest, or its entry in a marketplace, names more files and folders. */
export const PLUGIN_PATH_KEYS = ["commands", "agents", "rules", "outputStyles", "contextFileName"];

/** Where a bundle's translations are, unless its manifest says otherwise (modelcontextprotocol/mcpb, MANIFEST.md). */
export const DEFAULT_LOCALE_FILE = /(?:^|\/)mcpb-resources\/[^/]+\.json$/i;

function anyOf(column: "files" | "pages" | "folders"): string {
  const globs = CODING_AGENTS.flatMap((agent) => agent[column]?.split(" ") ?? []);
  return `(?:${globs.map((glob) => glob.replaceAll(".", "\\.").replaceAll("*", "[^/]*")).join("|")})`;
}

const AGENT_FILE = new RegExp(
  String.raw`(?:^|/)(?:${anyOf("files")}$|${anyOf("pages")}/.*\.(?:md[cx]?|markdown|txt)$|${anyOf("folders")}/)`,
  "is",
);

const ROLES: readonly (readonly [FileRole, RegExp])[] = [
  ["skill", /(?:^|\/)skill\.md$/i],
  ["manifest", /(?:^|\/)(?:plugin\.json|marketplace\.json|(?:gemini|qwen)-extension\.json|smithery\.ya?ml)$/i],
  ["tools", /(?:^|\/)tools\.(?:json|ya?ml)$/i],
  ["prompts", /(?:^|\/)prompts\.(?:json|ya?ml)$/i],
  ["mcp", /(?:^|\/)\.?mcp\.json$/i],
];

export function roleOf(path: string): FileRole | undefined {
  return ROLES.find(([, pattern]) => pattern.test(path))?.[0];
}

/** Whether a coding agent loads the file as a rule, a command or a subagent. */
export function isAgentFile(path: string): boolean {
  return AGENT_FILE.test(path);
}

/** See https://code.claude.com/docs/en/hooks and https://cursor.com/docs/hooks. Other agents follow one or the other. */
const HOOK_FILE = /(?:^|\/)(?:\.[\w-]+\/(?:settings(?:\.local)?|hooks)|\.github\/hooks\/[^/]+)\.json$/i;

export function mayHoldHooks(path: string): boolean {
  return HOOK_FILE.test(path);
}
