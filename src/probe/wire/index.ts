// Talking to a server under each handshake that it accepts, since it may deliver other text under each.
import { UserError } from "../../model/errors";
import { counted } from "../../model/wording";
import { endpointOf, type Redactor, type Target } from "../target";
import type { Conversation } from "./delivery";
import { HttpRefusal, HttpTransport } from "./http";
import { ServerOutput } from "./output";
import { HANDSHAKES, Refusal, Session } from "./session";
import { ProcessTransport } from "./stdio";
import { HangUp, Transcript } from "./transcript";

export interface Call {
  readonly target: Target;
  /** Where a command runs. */
  readonly folder: string;
  readonly redactor: Redactor;
  /** In seconds. */
  readonly timeout: number;
  readonly wait: number;
  readonly onServerOutput?: (line: string) => void;
}

/** An older server may ignore the newer handshake. It gets this, on top of twice what its first start took. */
const PATIENCE_MILLISECONDS = 1500;

/** Throws a UserError that gives the cause. Either way, the server's processes have ended. */
export async function converse(call: Call): Promise<Conversation> {
  const { target, redactor, timeout, wait } = call;
  const output = new ServerOutput(redactor, call.onServerOutput);
  // The waits between listings are the probe's own time.
  let deadline = Date.now() + timeout * 1000;
  const heard: Conversation[] = [];
  const refusals: UserError[] = [];
  let patience: number | undefined;

  try {
    for (const handshake of HANDSHAKES) {
      const transcript = new Transcript(redactor);
      const transport =
        "command" in target
          ? new ProcessTransport(target, call.folder, transcript, output)
          : new HttpTransport(endpointOf(target), transcript);
      const session = new Session(handshake, transport, transcript);
      const started = Date.now();
      const expire = (): void => {
        const limit = counted(timeout, "second");
        transcript.fail(new UserError(`The server timed out ${transcript.stage}: it did not finish within ${limit}.`));
      };
      let timer = setTimeout(
        expire,
        Math.max(deadline - started, (patience ?? 0) + PATIENCE_MILLISECONDS * heard.length),
      );
      try {
        const refusal = await session.open(patience).catch(asRefusal);
        if (refusal) {
          refusals.push(refusal);
          continue;
        }
        patience = 2 * (Date.now() - started) + PATIENCE_MILLISECONDS;
        clearTimeout(timer);
        timer = setTimeout(expire, (deadline += wait * 1000) - Date.now());
        heard.push(await session.read(wait * 1000));
      } finally {
        clearTimeout(timer);
        await session.close();
      }
    }
  } finally {
    output.end();
  }
  if (heard.length === 0) throw refusals[0];
  return {
    deliveries: heard.flatMap(({ deliveries }) => deliveries),
    remains: heard.flatMap(({ remains }) => remains),
  };
}

/** The ways in which a server turns down a handshake. Any other fault is thrown on. */
function asRefusal(error: unknown): UserError {
  if (error instanceof Refusal || error instanceof HangUp || error instanceof HttpRefusal) return error;
  throw error;
}
