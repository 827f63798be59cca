// The strings that could be what a gap stands for, and that no definition shows. They are pinned as `text`.
import type { ProsePass } from ".";
import { extensionOf } from "../../formats/extension";
import type { ProseRules } from "../../languages/prose/rules";
import { nameOfFile } from "../paths";
import { isManifest } from "../project/layout";
import { withinFunctions } from "./functions";
import { KnownText } from "./known";
import type { ProseText } from "./texts";
import type { Cause } from "./unread";

/** Under these, words are a description only if some definition was not found at all. */
const LOOSE_LABEL = /^(?:summary|title|help|doc|about|purpose|usage)$/i;
const ERROR_LABEL = /err|exception|fail|panic|warn/i;
/** Under these, words are a handler's answer. */
const RESULT_LABEL = /message|msg|reason|^text$|result/i;
const PROMPT_FILE = /descri|instruction|prompt|tool/i;

export class LeftOver {
  private readonly known = new Map<string, KnownText>();

  constructor(private readonly pass: ProsePass) {}

  /** False if the file's own definitions show all of its text that could be pinned, whatever the rest of its package is. */
  mayBeIn(path: string): boolean {
    const { scan, files } = this.pass;
    if (!files.mayHoldProse(path)) return false;
    const { definitions, isUnparsed } = scan.resultOf(path);
    const own = new KnownText(definitions.map(({ value }) => value));
    const isCode = scan.project.languageAt(path) !== undefined;
    const couldCount = ({ kind, value, label = "" }: ProseText): boolean =>
      kind !== "name" && (kind !== "words" || !isCode || LOOSE_LABEL.test(label)) && !own.has(value);
    return isUnparsed === true || definitions.some(({ gap }) => gap) || this.pass.textsIn(path).some(couldCount);
  }

  in(path: string, causes: readonly Cause[]): ProseText[] {
    const { project } = this.pass.scan;
    if (isManifest(nameOfFile(path)) || project.loadedAs(path)) return [];
    const general = causes.filter(({ kind }) => kind !== "code");
    const candidates = new Set([...this.possibleDescriptions(path, general), ...this.namedBy(path, causes)]);
    return [...candidates].filter(({ value }) => !this.knownAround(project.layout.packageOf(path)).has(value));
  }

  /** The words in the functions and fields that holes name. An injected service, say, can be found only by its method's name. */
  private namedBy(path: string, causes: readonly Cause[]): ProseText[] {
    const { project } = this.pass.scan;
    const functions = [...new Set(causes.flatMap((cause) => cause.functions ?? []))];
    const fields = new Set(causes.flatMap((cause) => cause.fields ?? []));
    const text = functions.length + fields.size > 0 && project.languageAt(path) ? project.read(path)?.text : undefined;
    if (text === undefined) return [];
    const all = (): readonly ProseText[] => this.pass.textsIn(path);
    const inFields = [...fields].some((name) => text.includes(name))
      ? all().filter(({ label = "" }) => fields.has(label))
      : [];
    return [...inFields, ...(functions.length > 0 ? withinFunctions(text, functions, all) : [])].filter(
      ({ kind, label = "" }) => kind !== "name" && kind !== "doc" && !ERROR_LABEL.test(label),
    );
  }

  private possibleDescriptions(path: string, causes: readonly Cause[]): ProseText[] {
    const {
      files,
      scan: { project },
    } = this.pass;
    if (causes.length === 0) return [];
    const has = (...kinds: Cause["kind"][]): boolean => causes.some(({ kind }) => kinds.includes(kind));
    const isUnparsed = causes.some((cause) => cause.kind === "unparsed" && cause.path === path);
    const words = new Set(causes.flatMap((cause) => cause.words ?? []));
    const rules = (): ProseRules | undefined => project.languageAt(path)?.reader().proseRules;
    // A docstring can be read at run time from any file. A doc comment is read by the attribute or macro beside it.
    const sendsDocs = (): boolean =>
      (has("function", "nothing", "language") || words.has("__doc__")) &&
      (rules()?.docs === "after" || project.factsOf(path).importsSdk);
    const isCode = project.languageAt(path) !== undefined;
    // Text that is looked up is kept in data or in a file of its own.
    const isOnlyLookedUp = causes.every(({ kind }) => kind === "text");
    if (isCode && isOnlyLookedUp) return [];
    const isMissing = causes.some(({ isExplained }) => !isExplained);
    const lacksDescription = causes.some(({ kind, isRegistered }) => kind === "description" && isRegistered);
    const holdsMessages = has("language") && rules()?.declaresPrompt?.test(project.read(path)?.text ?? "");
    // Where nothing at all is known of a description, it may be any sentence in the file that registers it.
    const holdsUnknownText = causes.some(
      (cause) =>
        cause.path === path &&
        cause.isRegistered &&
        (cause.kind === "description" || (cause.kind === "definition" && !cause.isExplained)),
    );
    // A file with no extension is more often a script or a Makefile, whose every edit would need approval.
    const isLoadedText = (): boolean => extensionOf(path) !== "" && files.isLoaded(path);
    const couldDescribe = ({ kind, label = "" }: ProseText): boolean => {
      if (isUnparsed || (kind === "description" && !isOnlyLookedUp)) return true;
      if (kind === "file")
        return PROMPT_FILE.test(path) || ((isMissing || has("description", "text")) && isLoadedText());
      if (kind === "doc") return sendsDocs();
      if (kind === "name") return false;
      if (holdsMessages && !ERROR_LABEL.test(label)) return true;
      if (holdsUnknownText && !ERROR_LABEL.test(label) && !RESULT_LABEL.test(label)) return true;
      return (words.has(label) && (isMissing || !isCode || lacksDescription)) || (isMissing && LOOSE_LABEL.test(label));
    };
    return this.pass.textsIn(path).filter(couldDescribe);
  }

  private knownAround(folder: string): KnownText {
    const folders = this.pass.servers.around(folder);
    const key = folders.toSorted().join("\n");
    if (!this.known.has(key))
      this.known.set(key, new KnownText(this.pass.definitionsIn(folders).map(({ value }) => value)));
    return this.known.get(key) as KnownText;
  }
}
