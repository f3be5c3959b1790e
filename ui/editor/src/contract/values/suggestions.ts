import type { JsonValue, Template } from "../../api/types.gen";
import { useChoices } from "../choices";
import type { ValueShape } from "./typedValue";

/** A key that a group is likely to need, and a first value for it. */
export interface Suggestion {
  name: string;
  value: JsonValue;
  /** Written in place of `value`. */
  template?: Template;
  shape?: ValueShape;
}

/** The emptiest value that has a shape. */
export function blankOf({ kind, choices }: ValueShape): JsonValue {
  if (kind === "integer" || kind === "number") return 0;
  if (kind === "boolean") return false;
  if (kind === "object") return {};
  return kind === "list" ? [] : (choices[0] ?? "");
}

/** With "copy", a key starts as the input's field of the same name, if there is one. */
export function useSuggestions(
  keys: readonly { name: string; schema?: ValueShape }[],
  start: "copy" | "blank",
): Suggestion[] {
  const { fields } = useChoices();
  return keys.map(({ name, schema }) => {
    const namesake = start === "copy" && fields.find(({ label }) => label === name);
    const shape = schema && { kind: schema.kind, choices: schema.choices };
    return { name, shape, value: namesake ? namesake.in_text : shape ? blankOf(shape) : "" };
  });
}
