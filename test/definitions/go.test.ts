import { expect, test } from "vitest";
import { findingsIn } from "../../src/library/scan";
import { recognize, valuesOf } from "../support/programs";

const file = (text) =>
  `package tools\n\nimport (\n"fmt"\n"maps"\n"strings"\n"example.com/app/texts"\n"github.com/mark3labs/mcp-go/mcp"\n)\n\n${text}\n`;
const tools = (text, others = {}) =>
  valuesOf({ "tools/a.go": file(text), "go.mod": "module example.com/app\n", ...others });
const summary = (text, wrappers?) =>
  recognize({ "a.go": file(text) }, wrappers).definitions.map(
    ({ kind, name, label }) => `${kind} ${name?.value ?? label}`,
  );

test.each([
  'var a = &mcp.Tool{Name: "format", Description: "Formats a table."}',
  'var all = []*Tool{{Name: "format", Description: "Formats a table."}}',
  'var a = spec{Name: "format", Description: "Formats a table.", Handler: handle}',
  'var a = map[string]any{"name": "format", "description": "Formats a table.", "inputSchema": nil}',
  'func f() { s.AddTool(mcp.NewTool("format", mcp.WithDescription("Formats a table.")), handle) }',
  'func f() { a := mcp.Tool{Name: "format"}; a.Description = "Formats a table."; s.AddTool(a, handle) }',
  'func f() { s.RegisterTool("format", "Formats a table.", handle) }',
  'var a = mcp.NewToolWithRawSchema("format", "Formats a table.", nil)',
  'func newTool(n, d string) mcp.Tool { return mcp.Tool{Name: n, Description: d} }\nvar a = newTool("format", "Formats a table.")',
])("a tool is found in %s", (source) => {
  expect(tools(source)).toMatchObject([{ name: "format", description: "Formats a table." }]);
});

test.each([
  '"Formats a " + noun + `.`',
  't("KEY", "Formats a table.")',
  'fmt.Sprintf("%s a %[3]v.", "Formats", 0, noun)',
  'strings.Join([]string{"Formats", "a", "table."}, " ")',
  'strings.TrimSpace(" Formats a table.\\n")',
  "describe(noun)",
  'sentence{noun: "table"}.String()',
  "texts.Format",
  "texts.Embedded",
])("a description is folded from %s", (expression) => {
  const others = {
    "tools/b.go": `package tools
const noun = "table"
func describe(what string) string { return "Formats a " + what + "." }
func (s sentence) String() string { return describe(s.noun) }`,
    "texts/a.go": 'package texts\nconst Format = "Formats a table."\n\n//go:embed a.md\nvar Embedded string',
    "texts/a.md": "Formats a table.",
  };
  expect(tools(`var a = mcp.Tool{Name: "a", Description: ${expression}}`, others)).toEqual([
    { name: "a", description: "Formats a table." },
  ]);
});

const SCHEMA = {
  type: "object",
  properties: { side: { type: "string", description: "The side.", enum: ["left", "right"] }, page: { type: "number" } },
  required: ["side"],
};

test.each([
  [
    "options",
    `func paged() mcp.ToolOption { return func(tool *mcp.Tool) { mcp.WithNumber("page")(tool) } }
     var a = mcp.NewTool("a", mcp.WithString("side", mcp.Required(), mcp.Description("The side."), mcp.Enum("left", "right")), paged())`,
  ],
  [
    "a literal that a helper adds to",
    `func withPages(schema *jsonschema.Schema) { schema.Properties["page"] = &jsonschema.Schema{Type: "number"} }
     func f() mcp.Tool {
       all := map[string]*jsonschema.Schema{}
       maps.Copy(all, map[string]*jsonschema.Schema{"side": {Type: "string", Description: "The side.", Enum: []any{"left", "right"}}})
       schema := &jsonschema.Schema{Type: "object", Properties: all, Required: []string{"side"}}
       withPages(schema)
       return mcp.Tool{Name: "a", InputSchema: schema}
     }`,
  ],
  ["raw JSON", `var a = mcp.Tool{Name: "a", InputSchema: json.RawMessage(${JSON.stringify(JSON.stringify(SCHEMA))})}`],
  [
    "the handler's struct",
    `type input struct {
       Side string \`json:"side" jsonschema:"enum=left,enum=right" jsonschema_description:"The side."\`
       Page *float64 \`json:"page,omitempty"\`
       Unsent int \`json:"-"\`
     }
     func handle(ctx context.Context, request *mcp.CallToolRequest, in input) {}
     func f() { mcp.AddTool(server, &mcp.Tool{Name: "a"}, handle) }`,
  ],
])("a schema is read from %s", (_, source) => {
  expect(tools(source)).toEqual([{ name: "a", inputSchema: SCHEMA }]);
});

test("prompts, resources, instructions and loose structs have their kinds", () => {
  expect(
    summary(`type node struct { Children []*node \`jsonschema:"Below it."\` }
var a = mcp.NewPrompt("review", mcp.WithArgument("code", mcp.ArgumentDescription("The code.")))
var b = mcp.NewResource("tables://all", "All tables", mcp.WithResourceDescription("Every one."))
var c = mcp.ResourceTemplate{Name: "One table", URITemplate: "tables://{key}"}
var d = mcp.NewServer(&mcp.Implementation{Name: "Tables"}, &mcp.ServerOptions{Instructions: "Use with care."})
var e = server.WithInstructions("Use with care.")
var f = metric.WithDescription("Requests so far.")
var g = cli.Command{Name: "serve", Description: "Starts it."}`),
  ).toEqual([
    "schema node",
    "prompt review",
    "resource All tables",
    "resourceTemplate One table",
    "server Tables",
    "instructions d",
    "instructions e",
  ]);
});

test("the policy names house wrappers", () => {
  expect(summary('var a = describe("Formats a table.")', ["describe"])).toEqual(["text a"]);
});

test("tools on one server share a group", () => {
  const add = (server, name) => `${server}.AddTool(mcp.NewTool("${name}"), handle)`;
  const [a, b, c] = recognize({
    "a.go": file(`func f(x, y Server) { ${add("x", "a")}; ${add("x", "b")}; ${add("y", "c")} }`),
  }).definitions;
  expect([a.group === b.group, a.group === c.group]).toEqual([true, false]);
});

test("a later declaration does not shadow backwards", () => {
  expect(tools('const d = "Outer."\nfunc f() { use(mcp.Tool{Name: "a", Description: d}); d := "Inner." }')).toEqual([
    { name: "a", description: "Outer." },
  ]);
});

test.each([
  ["a raw tag", 'type T struct { A int `jsonschema:"a§b"` }', "\\u200b"],
  ["a quoted tag", 'type T struct { A int "jsonschema:\\"required,description=a§b\\"" }', "\\\\u200b"],
  ["raw JSON", 'var a = mcp.Tool{Name: "a", RawInputSchema: []byte(`{"description": "a§b"}`)}', "\\u200b"],
  [
    "a variable that init changes",
    'func init() { d += "a§b" }\nvar d = "A."\nvar a = mcp.Tool{Name: "a", Description: d}',
    "\\xe2\\x80\\x8b",
  ],
  [
    "a builder",
    'func d() string { var b strings.Builder; b.WriteString("a§b"); return b.String() }\nvar a = mcp.Tool{Name: "a", Description: d()}',
    "\\u200b",
  ],
  ["an unknown option", 'var a = mcp.NewTool("a", mcp.WithNovelty("a§b"))', "\\u200b"],
])("an escape in %s is found where it is spelled", (_, source, escape) => {
  const text = file(source.replace("§", escape));
  const spellings = findingsIn(text, "a.go").map(({ line, column, endColumn }) =>
    text.split("\n")[line - 1].slice(column - 1, endColumn - 1),
  );
  expect(spellings).toEqual([escape]);
});

test("what is assigned to the fields of an inferred schema joins it", () => {
  const source = `type Input struct { Side string \`json:"side" jsonschema:"The side."\` }
func f() {
  schema, err := jsonschema.For[Input](nil)
  schema.Properties["side"].Title = "Side"
  s.AddTool(&mcp.Tool{Name: "a", InputSchema: schema}, handle)
}`;
  expect(tools(source)[0].inputSchema).toEqual({
    type: "object",
    properties: { side: { type: "string", description: "The side.", title: "Side" } },
    required: ["side"],
  });
});
