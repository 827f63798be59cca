import type { Format } from "../../model/document";
import { extensionOf } from "../extension";
import { TomlParser } from "./parser";

export const toml: Format = {
  name: "toml",
  isCode: false,
  matches: ({ path }) => extensionOf(path) === "toml",
  read: (source) => ({ source, ...new TomlParser(source).read() }),
};
