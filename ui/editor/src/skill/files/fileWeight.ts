import type { SkillFileView } from "../../api/types.gen";
import type { Translator } from "../../i18n";
import type { TokenFormat } from "../../shared";

/** A file's tokens, or its size if it is not text. */
export function fileWeight(
  { tokens, size }: SkillFileView,
  t: Translator,
  format: TokenFormat,
): string {
  if (tokens !== null) return format.amount(tokens);
  const [amount, unit] = size < 1e6 ? [size / 1e3, "kilobyte"] : [size / 1e6, "megabyte"];
  return t.number(Math.max(amount, 0.1), { style: "unit", unit, maximumFractionDigits: 1 });
}
