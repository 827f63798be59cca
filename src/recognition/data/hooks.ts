// A coding agent's hook may be a prompt. The rest of a settings file is left out, since it may hold secrets.
import type { Definition } from "../../model/definition";
import { walkValues, type Mapping, type Value } from "../../model/value";

const entriesOf = (value: Value): Mapping["entries"] => (value.kind === "mapping" ? value.entries : []);

/** Agents differ in how deep below its event a hook stands. */
function promptsBelow(root: Value): Value[] {
  const prompts: Value[] = [];
  walkValues(root, (hook) => {
    for (const { key, value } of entriesOf(hook)) if (key.value === "prompt") prompts.push(value);
  });
  return prompts.sort((a, b) => a.start - b.start);
}

export function hookPromptsIn(settings: Value): Definition[] {
  const events = entriesOf(settings).flatMap(({ key, value }) => (key.value === "hooks" ? entriesOf(value) : []));
  return events.flatMap(({ key, value: hooks }) =>
    promptsBelow(hooks).map((value): Definition => {
      const { source, start, end } = value;
      return {
        kind: "text",
        place: "agent",
        label: `${key.value} hook (coding agent instructions)`,
        value,
        source,
        start,
        end,
      };
    }),
  );
}
