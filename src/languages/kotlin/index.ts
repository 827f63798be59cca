import { JVM_PROJECT, jvmModules } from "../java/project";
import type { Language } from "../language";

/** A type, or a function or a property that is not indented. */
const DECLARATION =
  /\b(?:class|interface|object|typealias)\s+(\w+)|^(?:@?\w+ ){0,6}(?:fun|va[lr]) (?:<[^\n(]{0,200}> )?(?:[\w.<>?*, ]{1,100}\.)?(\w+)/gm;

export const kotlin: Language = {
  name: "kotlin",
  extensions: ["kt", "kts"],
  interpreters: ["kotlin", "kscript"],
  project: JVM_PROJECT,
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: jvmModules(["kt", "kts"], DECLARATION),
};
