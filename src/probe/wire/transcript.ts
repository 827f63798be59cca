// All that a server says on one connection, read from its raw text.
//
// The SDK's client runs the protocol, but its validation drops unknown fields and refuses a whole list for one odd
// definition. So each reply is kept here, and the client is handed a stand-in with only what it needs to go on.
import { isJSONRPCNotification, isJSONRPCRequest, type JSONRPCMessage } from "@modelcontextprotocol/client";
import { shown } from "../../engine/finding";
import { walk } from "../../engine/walk";
import { readJson } from "../../formats/json";
import { UserError } from "../../model/errors";
import { isJsonObject, type JsonObject } from "../../model/json";
import type { Json } from "../../model/report";
import type { Value } from "../../model/value";
import { counted } from "../../model/wording";
import { MAX_CONNECTION_BYTES, MAX_CONNECTION_VALUES, MAX_MESSAGE_BYTES } from "../limits";
import type { Redactor } from "../target";

const EMPTY_PAGE = { tools: [], prompts: [], resources: [], resourceTemplates: [] };
const UNCACHED = { ttlMs: 0, cacheScope: "private" };

/** The server has gone, which before a handshake may only mean that it does not know that handshake. */
export class HangUp extends UserError {}

export class Transcript {
  /** Rejects with the first fault. */
  readonly failed: Promise<never>;
  /** How often the server has said that a list has changed. */
  changeNotices = 0;
  private reject: (fault: UserError) => void = () => undefined;
  private readonly pending = new Map<string, { id: string | number; method: string }>();
  private readonly replies = new Map<string, Value>();
  private readonly untaken = new Set<Value>();
  private lastMethod?: string;
  private bytes = 0;
  private values = 0;

  constructor(private readonly redactor: Redactor) {
    this.failed = new Promise((_, reject) => (this.reject = reject));
    this.failed.catch(() => undefined);
  }

  fail(fault: UserError): void {
    this.reject(fault);
  }

  /** What the probe was at, to end a sentence with. */
  get stage(): string {
    return this.lastMethod === undefined ? "before the handshake" : `at ${this.lastMethod}`;
  }

  /** The server's own words, fit for an error message. */
  quote(text: string): string {
    return `"${shown(this.redactor.message(text).trim(), 200)}"`;
  }

  /** The latest reply to a method, which the caller then answers for. */
  take(method: string): Value | undefined {
    const reply = this.replies.get(method);
    this.replies.delete(method);
    if (reply) this.untaken.delete(reply);
    return reply;
  }

  /** Every message that was not taken: notifications, requests, errors, and replies that nothing asked for. */
  others(): Value[] {
    return [...this.untaken];
  }

  sent(message: JSONRPCMessage): void {
    if (!isJSONRPCRequest(message)) return;
    this.pending.set(String(message.id), { id: message.id, method: message.method });
    this.lastMethod = message.method;
  }

  /** Counts bytes as they arrive. `unfinished` is the size so far of the message that they belong to. */
  admit(bytes: number, unfinished: number): void {
    if (unfinished > MAX_MESSAGE_BYTES)
      throw new UserError(`The server sent a message of more than ${MAX_MESSAGE_BYTES / 2 ** 20} MiB ${this.stage}.`);
    if ((this.bytes += bytes) > MAX_CONNECTION_BYTES)
      throw new UserError(`The server sent more than ${MAX_CONNECTION_BYTES / 2 ** 20} MiB in all ${this.stage}.`);
  }

  /** Keeps a message or a batch, and returns what the client is to see of it. Throws a UserError on anything else. */
  receive(text: string): JSONRPCMessage[] {
    const batch = [parsed(text)].flat();
    if (!batch.every(isMessage))
      throw new UserError(`The server sent something that is not a JSON-RPC message: ${this.quote(text)}.`);
    const { roots, problems } = readJson({ path: "", text });
    const [root] = roots;
    if (!root || problems[0])
      throw new UserError(`The server sent a message that cannot be read ${this.stage}: ${problems[0]?.message}.`);
    const count = (): number => this.values++;
    walk(root, { text: count, scalar: count, mapping: count });
    if (this.values > MAX_CONNECTION_VALUES)
      throw new UserError(`The server sent more than ${counted(MAX_CONNECTION_VALUES, "value")} ${this.stage}.`);
    const trees = root.kind === "list" ? root.items : [root];
    return batch.flatMap((message, index) => this.keep(message, trees[index] as Value) ?? []);
  }

  private keep(message: JsonObject, tree: Value): JSONRPCMessage | undefined {
    this.untaken.add(tree);
    const { id, method, result, error } = message;
    if (typeof method === "string") {
      if (method.endsWith("/list_changed")) this.changeNotices++;
      const plain: unknown = message;
      return isJSONRPCRequest(plain) || isJSONRPCNotification(plain) ? plain : undefined;
    }
    // A server that could not read a request answers with no id.
    const key = error && (id ?? null) === null ? [...this.pending.keys()].at(-1) : JSON.stringify(id ?? null);
    const request = this.pending.get(typeof id === "string" ? id : (key ?? ""));
    if (!request) return undefined;
    this.pending.delete(String(request.id));
    if (isJsonObject(result)) {
      this.replies.set(request.method, tree);
      return { jsonrpc: "2.0", id: request.id, result: standIn(request.method, result) };
    }
    const fault = isJsonObject(error) ? error : { message: "the reply holds no result" };
    const code = Number.isSafeInteger(fault.code) ? Number(fault.code) : 0;
    const said = typeof fault.message === "string" ? fault.message : "";
    return { jsonrpc: "2.0", id: request.id, error: { code, message: said, data: fault.data } };
  }
}

function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return null;
  }
}

function isMessage(value: Json): value is JsonObject {
  return isJsonObject(value) && value.jsonrpc === "2.0";
}

function standIn(method: string, result: JsonObject): Record<string, unknown> {
  if (method === "initialize")
    return { protocolVersion: result.protocolVersion, capabilities: {}, serverInfo: { name: "", version: "" } };
  if (method === "server/discover")
    return { resultType: "complete", supportedVersions: result.supportedVersions, capabilities: {}, ...UNCACHED };
  return { resultType: result.resultType ?? "complete", ...EMPTY_PAGE, ...UNCACHED };
}
