import type { JsonValue, ValueKind } from "../../api/types.gen";
import { textOf } from "../json";

/** What a value should be like, as far as its control cares. */
export interface ValueShape {
  kind: ValueKind;
  choices: readonly JsonValue[];
}

/** What typed text stands for. Text that does not fit the shape stays text. */
export function typedValue(text: string, { kind, choices }: ValueShape): JsonValue {
  const choice = choices.find((one) => textOf(one) === text);
  if (choice !== undefined) return choice;
  const hasNumbers = choices.some((one) => typeof one === "number");
  if (kind === "integer" || kind === "number" || hasNumbers) {
    // A Chinese keyboard may give full-width digits.
    const number = Number(text.normalize("NFKC"));
    return text.trim() !== "" && Number.isFinite(number) ? number : text;
  }
  if (kind === "text" || kind === "choice") return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The text that `typedValue` turns back into this value, where there is one. */
export function valueText(value: JsonValue | undefined, shape: ValueShape): string {
  if (value === undefined) return "";
  const isPlain = typeof value === "string" && typedValue(value, shape) === value;
  return isPlain ? value : JSON.stringify(value);
}

export const FORMAT_EXAMPLES: Record<string, string> = {
  date: "2030-01-31",
  "date-time": "2030-01-31T09:00:00Z",
  time: "09:00:00Z",
  email: "name@example.com",
  uri: "https://example.com",
};
