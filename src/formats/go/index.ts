import type { Format } from "../../model/document";
import { readProgram } from "../lexing/document";
import { endOfBlock } from "./scan";
import { GoParser } from "./statements";

export const go: Format = {
  name: "go",
  isCode: true,
  matches: ({ path }) => /\.go$/i.test(path),
  read: (source) =>
    readProgram(source, {
      name: "Go",
      parse: (source, report) => new GoParser(source, report).parse(),
      findOddNames: (text, found) => endOfBlock(text, 0, found),
    }),
};
