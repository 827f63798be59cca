"use strict";
let node_path = require("node:path");
const require_fields = require("./fields.js");
const require_document = require("./document.js");
const require_numbers = require("./numbers.js");
const require_file = require("./file.js");
const require_engine = require("./engine.js");
// src/languages/java/sdks.ts
const record = (kind, names, signatures, example, needs) => ({
	form: "record",
	kind,
	names: names.split(" "),
	signatures: require_file.overloads(...signatures),
	needs,
	example
});
const annotation = (kind, names, example, more = {}) => ({
	form: "annotation",
	kind,
	names: names.split(" "),
	signatures: [[]],
	example: `${example} String sum() {}`,
	...more
});
const PARTS = {
	PromptArgument: require_file.overloads("name description required", "name title description required"),
	"PromptArgument.builder": require_file.overloads("name"),
	JsonSchema: require_file.overloads("type properties required additionalProperties $defs definitions"),
	"JsonSchema.builder": require_file.overloads(""),
	ToolAnnotations: require_file.overloads("title readOnlyHint destructiveHint idempotentHint openWorldHint other"),
	"ToolAnnotations.builder": require_file.overloads(""),
	"Icon.builder": require_file.overloads("src")
};
const SDKS = [
	{
		name: "io.modelcontextprotocol.sdk",
		docs: "https://java.sdk.modelcontextprotocol.io/latest/server/",
		forms: [
			record("tool", "Tool", [
				"name description inputSchema",
				"name description inputSchema annotations",
				"name description inputSchema outputSchema annotations",
				"name title description inputSchema outputSchema annotations _meta icons"
			], "new Tool(\"sum\", \"Adds.\", \"{}\")", ["description", "inputSchema"]),
			record("tool", "Tool.builder Tool.Builder", [
				"name",
				"name inputSchema",
				"name other inputSchema"
			], "Tool.builder(\"sum\").description(\"Adds.\").build()"),
			record("prompt", "Prompt", ["name description arguments", "name title description arguments _meta icons"], "new Prompt(\"sum\", \"Adds.\", List.of())", ["description", "arguments"]),
			record("prompt", "Prompt.builder", ["name"], "Prompt.builder(\"sum\").description(\"Adds.\").build()", ["name"]),
			record("resource", "Resource Resource.builder", [
				"uri name",
				"uri name description mimeType annotations",
				"uri name description mimeType other annotations",
				"uri name title description mimeType other annotations _meta icons"
			], "Resource.builder(\"sums://all\", \"Sums\").description(\"Adds.\").build()", ["name"]),
			record("resourceTemplate", "ResourceTemplate ResourceTemplate.builder", [
				"uriTemplate name",
				"uriTemplate name description mimeType annotations",
				"uriTemplate name title description mimeType annotations _meta icons"
			], "new ResourceTemplate(\"sums://{id}\", \"Sum\", \"Adds.\", \"text/plain\", null)", ["name"]),
			record("server", "Implementation Implementation.builder", ["name version", "name title version description icons websiteUrl"], "new Implementation(\"sums\", \"Adds.\", \"1.0\")", ["version"]),
			record("tool", "*yncToolSpecification *yncToolSpecification.builder *yncToolRegistration", ["tool handler", "tool other handler"], "new SyncToolSpecification(mapper.convertValue(Map.of(\"name\", \"sum\", \"title\", \"Adds.\"), type), add)", ["tool"]),
			record("prompt", "*yncPromptSpecification *yncPromptRegistration", ["prompt handler"], "new SyncPromptSpecification(mapper.convertValue(Map.of(\"name\", \"sum\", \"title\", \"Adds.\"), type), add)"),
			record("resource", "*yncResourceSpecification *yncResourceRegistration", ["resource handler"], "new SyncResourceSpecification(mapper.convertValue(Map.of(\"uri\", \"sums://all\", \"title\", \"Adds.\"), type), add)"),
			record("resourceTemplate", "*yncResourceTemplateSpecification", ["resourceTemplate handler"], "new SyncResourceTemplateSpecification(mapper.convertValue(Map.of(\"uriTemplate\", \"sums://{id}\", \"title\", \"Adds.\"), type), add)"),
			{
				form: "call",
				kind: "tool",
				names: ["addTool", "toolCall"],
				isMethod: true,
				isWeak: true,
				signatures: [["definition", "handler"], ["definition"]],
				example: "server.addTool(mapper.convertValue(Map.of(\"name\", \"sum\", \"title\", \"Adds.\"), type))"
			},
			{
				form: "call",
				kind: "prompt",
				names: ["addPrompt"],
				isMethod: true,
				isWeak: true,
				signatures: [["definition"]],
				example: "server.addPrompt(mapper.convertValue(Map.of(\"name\", \"sum\", \"title\", \"Adds.\"), type))"
			},
			{
				form: "call",
				kind: "server",
				names: ["serverInfo"],
				isMethod: true,
				signatures: [["name", "version"]],
				example: "McpServer.sync(transport).serverInfo(\"Adds.\", \"1.0\")"
			},
			{
				form: "call",
				kind: "instructions",
				names: ["instructions"],
				isMethod: true,
				isWeak: true,
				signatures: [["instructions"]],
				example: "McpServer.sync(transport).instructions(\"Adds.\")"
			}
		]
	},
	{
		name: "Spring AI",
		docs: "https://docs.spring.io/spring-ai/reference/api/mcp/mcp-annotations-server.html",
		forms: [
			annotation("tool", "McpTool", "@McpTool(description = \"Adds.\")"),
			annotation("prompt", "McpPrompt", "@McpPrompt(description = \"Adds.\")"),
			annotation("resource", "McpResource", "@McpResource(uri = \"sums://all\", description = \"Adds.\")"),
			record("tool", "FunctionToolCallback.builder", ["name handler"], "FunctionToolCallback.builder(\"sum\", add).description(\"Adds.\").build()"),
			record("tool", "ToolDefinition.builder DefaultToolDefinition.builder DefaultToolDefinition", ["name description inputSchema"], "ToolDefinition.builder().name(\"sum\").description(\"Adds.\").build()", ["description"])
		]
	},
	{
		name: "Quarkus MCP Server, whose names Spring AI, Micronaut and LangChain4j use too",
		docs: "https://docs.quarkiverse.io/quarkus-mcp-server/dev/",
		forms: [
			annotation("tool", "Tool", "@Tool(description = \"Adds.\")"),
			annotation("prompt", "Prompt", "@Prompt(description = \"Adds.\")", { isWeak: true }),
			annotation("resource", "Resource", "@Resource(uri = \"sums://all\", description = \"Adds.\")", { needs: ["uri"] }),
			annotation("resourceTemplate", "ResourceTemplate", "@ResourceTemplate(uriTemplate = \"sums://{id}\", description = \"Adds.\")"),
			record("tool", "newTool", ["name"], "manager.newTool(\"sum\").setDescription(\"Adds.\").register()", ["description"]),
			record("prompt", "newPrompt", ["name"], "manager.newPrompt(\"sum\").setDescription(\"Adds.\").register()", ["description"]),
			record("resource", "newResource newResourceTemplate", ["name"], "manager.newResource(\"sums\").setUri(\"sums://all\").setDescription(\"Adds.\").register()", ["description"])
		]
	},
	{
		name: "Azure Functions",
		docs: "https://learn.microsoft.com/azure/azure-functions/functions-bindings-mcp",
		forms: [
			"tool",
			"prompt",
			"resource"
		].map((kind) => {
			const name = `Mcp${kind.charAt(0).toUpperCase()}${kind.slice(1)}Trigger`;
			return {
				form: "annotation",
				kind,
				names: [name],
				signatures: [],
				example: `@FunctionName("sum") String sum(@${name}(name = "context", description = "Adds.") String context) {}`
			};
		})
	}
];
// src/languages/java/dialect.ts
const ARGUMENT = /^(?:(?:Mcp)?Tool(?:Param|Arg|Property)|Mcp(?:Arg|PromptArgument)|PromptArg|Schema|Parameter)$/;
const DESCRIPTION = /^(?:Json(?:Property|Class)Description|(?:LLM|Serial)?Description|P)$/;
const TRIGGER = /^Mcp\w+Trigger$/;
const INJECTED_TYPE = /Context$|Exchange$|^(?:Mcp(?:Log|Connection|Meta)|RequestId|RequestUri|Progress|Roots|Sampling|Elicitation|Cancellation|RawMessage|Meta|(?:CallTool|GetPrompt|ReadResource)Request)$/;
const INJECTED = /^(?:Mcp\w+Trigger|McpProgressToken|ToolMemoryId|\w+(?:Input|Output)|JsonIgnore|Transient)$/;
function listedProperties(closure, json) {
	const list = json?.kind === "text" ? require_document.parseEmbeddedJson(closure, json) : json;
	return (list?.kind === "sequence" ? list.items : list ? [list] : []).map((schema) => {
		const name = require_fields.fieldOf(schema, "propertyName", "name");
		return {
			name: name?.kind === "text" ? name : require_fields.implied(closure, "..."),
			schema,
			isRequired: false
		};
	});
}
function describe(closure, kind) {
	const method = closure.expression;
	const own = new require_file.Annotations(method, closure.frame);
	const trigger = new require_file.Annotations({
		...method,
		decorators: method.parameters.flatMap((one) => one.decorators)
	}, closure.frame);
	const triggered = (key) => trigger.value(TRIGGER, key);
	const lines = own.value(/^Tool$/, "value", 0);
	const isStructured = own.flag(/Tool$/, "structuredContent") ?? own.flag(/Tool$/, "generateOutputSchema");
	return {
		name: triggered(`${kind}Name`) ?? own.value(/^FunctionName$/, "value", 0) ?? method.name,
		description: triggered("description") ?? (lines?.kind === "sequence" ? require_fields.join(closure, lines, require_fields.implied(closure, "\n")) : lines) ?? own.value(DESCRIPTION, "value", 0),
		...Object.fromEntries([
			"title",
			"uri",
			"mimeType"
		].map((key) => [key, triggered(key)])),
		...require_file.signatureOf(closure, kind, listedProperties(closure, triggered("toolProperties") ?? triggered("promptArguments"))),
		outputSchema: isStructured ? require_file.typeSchema(method.returnType, closure) : void 0
	};
}
function resource({ given, ...site }) {
	const [, module, folder = ""] = /^(.*?\bsrc\/\w+)\/\w+\/(.*)$/.exec(site.frame.program.source.path) ?? [];
	return require_fields.mapOptions(site, given[0] ?? require_fields.sequence(site, []), (one) => {
		const path = require_fields.stringOf(one)?.replace(/^classpath:/, "");
		return (module === void 0 || path === void 0 ? [] : [node_path.posix.dirname(folder), "."].slice(path.startsWith("/") ? 1 : 0)).map((place) => require_fields.readText(site, node_path.posix.join(module ?? "", "resources", place, path ?? ""))).find(Boolean);
	});
}
const JAVA_DIALECT = {
	sdks: SDKS,
	parts: PARTS,
	guesses: [{
		on: "call",
		needs: { pattern: /McpServer\s*\.\s*a?sync/ },
		match(visit) {
			const kind = /^(tool|prompt|resource|resourceTemplate)s?$/.exec(require_fields.lastName(visit.expression.callee) ?? "")?.[1];
			const first = kind && require_file.linksOf(visit).at(-1)?.expression.callee;
			if (!first || first.kind !== "member" || require_fields.lastName(first.object) !== "McpServer") return void 0;
			const items = require_fields.positionals(visit).slice(0, require_fields.lastName(visit.expression.callee) === "tool" ? 1 : void 0).flatMap((one) => one.kind === "struct" && one.type === void 0 ? [...one.fields.values()].map(({ value }) => value()) : one);
			return require_numbers.defineEach(visit, kind, require_fields.sequence(visit, items), {
				isRegistration: true,
				isServed: true
			});
		}
	}, require_engine.instructionsInSettings],
	functions: [[/(?:^|\.)(?:getResource(?:AsStream)?|ClassPathResource)$/, resource]],
	beforeAnnotation: "@\\s{0,40}(?:[\\w.:]{1,200}[.:])?",
	describe: (target, kind) => target.kind === "closure" ? describe(target, kind) : {},
	noteOn(declaration, frame, owner) {
		const { declaredType, modifiers, value } = declaration;
		const notes = new require_file.Annotations(declaration, frame);
		const fallback = notes.value(ARGUMENT, "defaultValue");
		const isRequired = notes.flag(ARGUMENT, "required") ?? notes.flag(ARGUMENT, "isRequired") ?? notes.flag(/^(?:JsonProperty|P)$/, "required");
		const isLeftOut = notes.has(/^(?:Nullable|McpArg|McpToolProperty|McpPromptArgument)$/) || require_file.isOptional(declaredType) || (modifiers.has("parameter") || !owner ? value : void 0);
		return {
			name: notes.value(ARGUMENT, "propertyName") ?? notes.value(ARGUMENT, "name") ?? notes.value(/^(?:JsonProperty|SerialName|SerializedName)$/, "value", 0),
			isRequired: isRequired ?? !(isLeftOut || fallback),
			isSkipped: notes.has(INJECTED) || modifiers.has("transient") || !owner && INJECTED_TYPE.test(declaredType?.name ?? "") && !notes.has(ARGUMENT),
			isFlattened: notes.has(/^JsonUnwrapped$/),
			keywords: {
				title: notes.value(ARGUMENT, "title"),
				description: notes.value(ARGUMENT, "description") ?? notes.value(DESCRIPTION, "value", 0) ?? notes.value(DESCRIPTION, "description"),
				default: fallback,
				enum: notes.value(/^Schema$/, "allowableValues")
			}
		};
	},
	keywordsOf(type, frame) {
		const notes = new require_file.Annotations(type, frame);
		return {
			title: notes.value(/^Schema$/, "title"),
			description: notes.value(DESCRIPTION, "value", 0) ?? notes.value(/^Schema$/, "description")
		};
	}
};
Object.defineProperty(exports, "JAVA_DIALECT", {
	enumerable: true,
	get: function() {
		return JAVA_DIALECT;
	}
});
