// What started the run, from the runner's environment and the event's payload.
import { existsSync, readFileSync } from "node:fs";
import { messageOf, UserError } from "../model/errors";

export interface WorkflowEvent {
  readonly name: string;
  /** `owner/name`. */
  readonly repository: string;
  readonly server: string;
  /** The commit and the ref that actions/checkout takes unless it is told otherwise. */
  readonly sha?: string;
  readonly ref?: string;
  readonly payload: Payload;
}

/** The few fields that are read. */
interface Payload {
  readonly before?: string;
  readonly forced?: boolean;
  readonly repository?: { readonly default_branch?: string };
  readonly pull_request?: PullRequest;
  readonly merge_group?: { readonly base_sha?: string };
  readonly workflow_run?: {
    readonly event?: string;
    readonly head_sha?: string;
    readonly head_branch?: string;
    readonly head_repository?: { readonly full_name?: string };
  };
}

export interface PullRequest {
  readonly number: number;
  readonly merged?: boolean;
  readonly head?: { readonly sha?: string };
  readonly base?: { readonly sha?: string; readonly ref?: string };
}

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  return {
    name: env.GITHUB_EVENT_NAME ?? "",
    repository: env.GITHUB_REPOSITORY ?? "",
    server: (env.GITHUB_SERVER_URL ?? "").replace(/\/$/, ""),
    sha: env.GITHUB_SHA,
    ref: env.GITHUB_REF,
    payload: readPayload(env.GITHUB_EVENT_PATH),
  };
}

function readPayload(file: string | undefined): Payload {
  if (!file || !existsSync(file)) return {};
  try {
    return (JSON.parse(readFileSync(file, "utf8")) as Payload | null) ?? {};
  } catch (error) {
    throw new UserError(`Cannot read the event in ${file}: ${messageOf(error)}.`);
  }
}

/** These run with the repository's secrets on a stranger's change, and by default check out the default branch. */
export function isPrivileged({ name }: WorkflowEvent): boolean {
  return name === "pull_request_target" || name === "workflow_run";
}

/** The newest commit of the change, where the event is about one that is not its own `sha`. */
export function headOf({ payload }: WorkflowEvent): string | undefined {
  return payload.pull_request?.head?.sha ?? payload.workflow_run?.head_sha;
}
