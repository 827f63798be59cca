import type { Language } from "../language";
import { JVM_PROJECT, jvmModules } from "./project";

export const java: Language = {
  name: "java",
  extensions: ["java"],
  interpreters: ["java", "jbang"],
  project: JVM_PROJECT,
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: jvmModules(["java"], /\b(?:class|interface|enum|record)\s+([\w$]+)/g),
};
