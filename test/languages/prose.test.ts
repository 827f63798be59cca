import { describe, expect, test } from "vitest";
import { checkProse } from "../../src/checks/prose";
import { proseIn } from "../../src/languages/prose";
import { locate, withHolesSpelled } from "../../src/model/text";
import { char, escaped, ZWSP } from "../support/hidden";

const { raw } = String;
const HIDDEN = escaped(ZWSP);
const read = (extension, code) =>
  proseIn({ path: `a.${extension}`, text: (extension === "php" ? "<?php " : "") + code });
const values = (extension, code) => read(extension, code).strings.map(({ text }) => withHolesSpelled(text));
/** Every case has the string "a b". */
const found = (extension, code) => read(extension, code).strings.find(({ text }) => text.value.includes("a b"));

describe("values", () => {
  test.each([
    ["js", raw`x = "\udb40" + "\udc41"`, [char(0xe0041)]],
    // Each of these has two divisions, and no regular expression.
    ["js", raw`x = [\u{61}in / 2, "b", 1 / 3]`, ["b"]],
    ["ts", `x = [y as void / 2, "${HIDDEN}", 1 / 3]`, [ZWSP]],
    ["js", `x = "s" + ("${HIDDEN}" + 'ay') /** c */ + \` it\``, [`s${ZWSP}ay it`]],
    [
      "js",
      'x = "a" + f( b,\n"c", ).d * 2 + await e + `${g ? "h" : i}`',
      ['a${f(b,"…").d*2}${await e}${g?"…":i}', "c", "h"],
    ],
    ["js", `x = \`s\${"${HIDDEN}"}ay\``, [`s${ZWSP}ay`]],
    ["js", 'f("a", "b"); g = "c" === "d"', ["a", "b", "c", "d"]],
    ["js", '"use strict"; import a from "b"; import "c"; export * from "d"; require("e"); import("f");', []],
    ["js", `require("a b"); import c from "d${HIDDEN}"`, ["a b", `d${ZWSP}`]],
    ["py", 'x = ("a" # c\n "b")\ny = "c"\nf"d{e}"', ["ab", "c", "d${e}"]],
    ["py", 'x = f"{a:b c}!" + "d %s" % e', ['${a:"…"}!${"…"%e}', "b c", "d %s"]],
    ["go", `import "a"\nvar x = "s" + string('${HIDDEN}') + "ay"\nvar y = 'z'`, [`s${ZWSP}ay`]],
    ["rs", raw`let x = String::from("s") + &"\u{200b}".to_string() + concat!("a", N, "y");`, [`s${ZWSP}a\${N}y`]],
    ["cs", 'x = "a" +\n#if B\n"b" +\n#endif\nnameof(C);', ["ab${nameof(C)}"]],
    ["java", `x = "s" + '${HIDDEN}' + "ay";`, [`s${ZWSP}ay`]],
    ["php", raw`$x = "s\xE2\x80" . "\x8Bay" . $y->z();`, [`s${ZWSP}ay\${$y->z()}`]],
    ["rb", 'x = "a" \\\n "b" << c\n"d"', ["ab${c}", "d"]],
    ["swift", '// "a"\n/* "b" */ x = "c"', ["c"]],
  ])("%s: %j", (extension, code, expected) => {
    expect(values(extension, code)).toEqual(expected);
  });

  test("a hole's spelling is short", () => {
    expect(values("js", `x = "a" + b${".c".repeat(500)}`)[0]).toHaveLength(65);
  });
});

describe("strings inside a string", () => {
  test.each([
    ["java", raw`x = "{\"description\": \"a\\u200bb\"}";`, raw`\\u200b`],
    ["java", raw`x = "{\"description\": \"a\u005c\u005cu200bb\"}";`, raw`\u005c\u005cu200b`],
    ["kt", raw`x = """{"n": $n, "description": "a\u200bb"}"""`, HIDDEN],
    ["rs", raw`x = r#"[{"s": "{\"description\": \"a\\u200bb\"}"}]"#;`, raw`\\u200b`],
    ["js", raw`console.log('{"description": "a\\u200bb" /* c */}')`, raw`\\u200b`],
    ["go", `type T struct { A int \`json:"a" description:"a${HIDDEN}b"\` }`, HIDDEN],
  ])("%s: %s", (extension, code, spelling) => {
    const { text, role } = read(extension, code).strings.find(({ label }) => label === "description");
    const { start, end } = locate(text, { start: 1, end: 2 });
    expect([text.value, role, code.slice(start, end)]).toEqual([`a${ZWSP}b`, "string", spelling]);
  });

  test.each([
    ["js", `x = '{"a": 1 /* sa${HIDDEN}y it */}'`],
    ["js", `x = '["a"] sa${HIDDEN}y it'`],
    ["js", `x = '{"a": 1, sa${HIDDEN}y: 2}'`],
    ["go", `var x = "a:\\"b\\" sa${HIDDEN}y it"`],
  ])("what stands beside them is not lost: %s: %s", (extension, code) => {
    expect(values(extension, code).join()).toContain(`sa${ZWSP}y`);
  });
});

describe("labels", () => {
  test.each([
    ["ts", 'x = { name: "n", description: "a b" }', "description"],
    ["ts", 'x = { "description": c ? d : "a b" }', "description"],
    ["ts", 'x = { description: ["c", "a b"].join("\\n") }', "description"],
    ["ts", "x = { description: dedent`a b` }", "description"],
    ["ts", 'x = { description: translate("KEY", ("a b")) }', "description"],
    ["ts", 'x = { description: z.string().describe("a b") }', "describe"],
    ["ts", 'export const TOOL_DESCRIPTION: Record<A, B> = "a b"', "TOOL_DESCRIPTION"],
    ["ts", 'class A { b() {} get description(): string { if (c) { return "a b" } } }', "description"],
    ["ts", 'function describeTable(name) { return "a b" }', undefined],
    ["ts", 'x["description"] += "a b"', "description"],
    ["ts", 'server.tool<A, B>("n", "a b")', "tool"],
    ["ts", 'description = 1\nthrow new Error("a b")', "Error"],
    ["tsx", 'x = <Tool description="a b" />', "description"],
    ["py", 'Field(1, description="c" if d else "a b")', "description"],
    ["py", 'class A:\n  description: str = dedent("a b")', "description"],
    ["py", 'if c:\n  DESCRIPTION = "\\n".join(["a b"])', "DESCRIPTION"],
    ["py", 'def description(self) -> str:\n  x = 1\n  return "a b"', "description"],
    ["go", 'mcp.NewTool("n", mcp.WithDescription(fmt.Sprintf("a b")))', "WithDescription"],
    ["go", 'x := Tool{Description: strings.Join([]string{"a b"}, "")}', "Description"],
    ["go", 'func (t T) Description() string { return "a b" }', "Description"],
    ["rs", '#[tool(name = "n", description = concat!("a b", "c"))]', "description"],
    ["rs", 'Info { instructions: Some("a b".into()) }', "instructions"],
    ["rs", 'fn description(&self) -> &str { match c { D => "a b" } }', "description"],
    ["rs", 'json!({ "description": "a b" })', "description"],
    ["cs", '[McpServerTool, Description("a b")]', "Description"],
    ["cs", 'public string? Description => "a b";', "Description"],
    ["cs", 'public string Description { get { return "a b"; } }', "Description"],
    ["cs", 'x = new() { { "description", "a b" } };', "description"],
    ["java", 'x = Map.of("type", "c", "description", "a b");', "description"],
    ["java", '@Override public String getDescription() { return "a b"; }', "getDescription"],
    ["java", 'static final String NOTE = "a b";', "NOTE"],
    ["kt", 'put("description", JsonPrimitive("a b"))', "description"],
    ["kt", 'mapOf("description" to "a b")', "description"],
    ["kt", 'override val description: String\n  get() = if (c) "d" else "a b"', "description"],
    ["php", "$x = ['description' => 'a b'];", "description"],
    ["php", "protected string $description = 'a b';", "description"],
    ["php", "$schema->string()->description('a b');", "description"],
    ["rb", 'name "n"\ndescription "a b"', "description"],
    ["rb", 'x = { :description => "a b" }', "description"],
    ["rb", "def description\n  <<~A\n  a b\n  A\nend", "description"],
    ["swift", 'x = ["description": .string("a b")]', "description"],
    ["swift", 'var description: String { "a b" }', "description"],
  ])("%s: %j", (extension, code, label) => {
    expect(found(extension, code)).toEqual({ text: expect.anything(), role: "string", label });
  });
});

describe("roles", () => {
  test.each([
    ["py", '@tool\nasync def add(a: int) -> int:\n  """a b"""', "add"],
    ["py", 'class A:\n  size: int = 1\n  "a b"', "size"],
    ["rs", "/// a b\n#[tool(c)]\npub(crate) async fn add<T>(d: T) {}", "add"],
    ["rs", "struct A {\n/** a b */\npub size: u8 }", "size"],
    ["cs", "/// <summary>a b</summary>\n[Tool]\npublic partial Task<List<int>> Add(int c);", "Add"],
    ["php", "/** a b */\n#[McpTool]\npublic function add(int $c) {}", "add"],
    ["swift", '/// a b\n@MCPTool(name: "c")\nfunc add(d: Int) {}', "add"],
  ])("a doc comment in %s: %j", (extension, code, label) => {
    expect(found(extension, code)).toMatchObject({ role: "doc", label });
  });

  test.each(["ts", "java", "kt", "go"])("no SDK sends a doc comment of %s", (extension) => {
    expect(values(extension, "/** a b */\nclass A {}")).toEqual([]);
  });

  test.each([
    ["js", "/a b/.test(c)", "pattern"],
    ["js", 'new RegExp("a b" + c, "g")', "pattern"],
    ["py", 're.sub("a b", c, d)', "pattern"],
    ["py", 're.sub(c, "a b", d)', "string"],
    ["go", "regexp.MustCompile(`a b`)", "pattern"],
    ["rs", 'Regex::new(&format!("a b"))', "pattern"],
    ["cs", 'Regex.IsMatch(c, "a b")', "pattern"],
    ["kt", '"a b".toRegex()', "pattern"],
    ["php", "preg_match('/a b/', $c);", "pattern"],
    ["rb", "c =~ %r{a b}", "pattern"],
    ["js", 'console.error(c ? "a b" : d)', "log"],
    ["js", 'this.logger.warn("a b")', "log"],
    ["js", 'console.log(server.tool("n", "a b"))', "string"],
    ["js", 'console.log(() => { return "a b" })', "string"],
    ["js", 'catalog.info("a b")', "string"],
    ["py", 'print(f"a b {c}")', "log"],
    ["py", 'print("a b", file=sys.stderr)', "log"],
    ["py", 'print("a b", file)', "log"],
    ["py", 'print("a b", end="", file=self.out)', "string"],
    ["swift", 'print("a b", to: &result)', "string"],
    ["py", 'await ctx.info("a b")', "string"],
    ["go", 'log.Printf("a b")', "log"],
    ["rs", 'tracing::warn!("a b")', "log"],
    ["ts", 'this.#logger.debug("a b")', "log"],
    ["cs", '_logger.LogInformation("a b")', "log"],
    ["java", 'System.err.println("a b")', "log"],
    ["java", 'result.println("a b")', "string"],
    ["rb", 'Rails.logger.info "a b"', "log"],
    ["swift", 'print("a b")', "log"],
  ])("%s: %s", (extension, code, role) => {
    expect(found(extension, code).role).toBe(role);
  });
});

test.each([
  ['#[cfg(test)] mod tests { fn f() { "a b" } }', true],
  ['mod m { #[tokio::test] async fn f<A, B>() { "a b" } }', true],
  ['#![cfg(test)] const A: u8 = 1; fn f() { "a b" }', true],
  ['#[cfg(test)] mod tests; fn f() { "a b" }', undefined],
  ['#[test] fn f() {} fn g() { "a b" }', undefined],
  ['T { #[cfg(test)] c: 1, d: "a b" }', undefined],
  ['#[cfg(not(test))] fn f() { "a b" }', undefined],
  ['#[cfg(any(test, unix))] fn f() { "a b" }', undefined],
])("whether %s is a test", (code, inTest) => {
  expect(found("rs", code).inTest).toBe(inTest);
});

test.each([
  ["ts", '"\n', "malformed"],
  ["py", '"\n', "malformed"],
  ["java", '"\n', "malformed"],
  ["rs", '"', "malformed"],
  ["kt", "(".repeat(600), "limit"],
])("after a problem in %s, the rest is still read", (extension, fault, code) => {
  const { strings, problems } = read(extension, `a = "b c";\n${fault}\nd = "sa${HIDDEN}y it";`);
  expect(problems.map((problem) => problem.code)).toEqual([code]);
  expect(strings.filter(({ text }) => text.value === "b c")).toHaveLength(1);
  expect(strings.flatMap(({ text, role }) => checkProse(text.value, role))).toHaveLength(1);
});
