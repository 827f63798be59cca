// A quick test of whether data could hold any shape in definitions/data. It is here because Markdown needs it too.

/** Each shape has all the keys of some row, as whole words. Case is ignored, and so are `_` and `-` within a key. */
const SIGNS = [
  "inputSchema",
  "mcpServers",
  "contextServers",
  "jsonrpc",
  "serverInfo",
  "uriTemplate",
  "startCommand",
  "contextFileName",
  "structuredContent",
  "requestedSchema",
  "inputRequests",
  "resultType",
  "schema modelcontextprotocol",
  "protocolVersion capabilities",
  "supportedVersions capabilities",
  "instructions capabilities",
  "manifestVersion server",
  "dxtVersion server",
  "mcpbVersion server",
  "name remotes",
  "name packages identifier",
  "name packages registryType",
  "name packages registryName",
  "name about image",
  "name about remote",
  "name about type",
  "name plugins source",
  "tools description",
  "prompts description",
  "prompts name",
  "tool kind description",
  "name arguments",
  "name description parameters",
  "name description outputSchema",
  "name description annotations",
  "name uri",
  "uri text",
  "uri blob",
  "command args",
  "servers command",
  "servers url",
  "mcp command",
  "mcp url",
  "url sse",
  "method params",
  "content isError",
  "content type text",
  "content type mimeType",
  "content type uri",
  "content action accept",
  "completion values",
  "error code message",
];

/** A letter of a key that is escaped, split over lines, or a non-ASCII letter that folds to an ASCII one. */
const DISGUISE =
  /\\(?:(?:u00|x|U000000)(?:[4-7][\da-fA-F]|2[4d-fD-F])|u017[fF]|u212[aA]|U00000?(?:17[fF]|212[aA])|[uxN]\{|uu|(?<=[\w$-]\\)[ \t]*[\n\r])|[\u017f\u212a]/;

let signs: { rows: string[][]; words: RegExp } | undefined;

function compile(): NonNullable<typeof signs> {
  const keys = new Set(SIGNS.flatMap((row) => row.split(" ")));
  const patterns = [...keys].map((key) => [...key].join("[_-]?"));
  return {
    rows: SIGNS.map((row) => row.toLowerCase().split(" ")),
    words: new RegExp(`\\b(?:${patterns.join("|")})\\b`, "gi"),
  };
}

export function hintsAtShape(text: string): boolean {
  const { rows, words } = (signs ??= compile());
  const seen = new Set<string>();
  words.lastIndex = 0;
  for (let match = words.exec(text); match; match = words.exec(text)) {
    if (seen.has(match[0])) continue;
    const word = match[0].toLowerCase().replace(/[_-]/g, "");
    seen.add(match[0]).add(word);
    if (rows.some((row) => row.includes(word) && row.every((key) => seen.has(key)))) return true;
  }
  return DISGUISE.test(text);
}
