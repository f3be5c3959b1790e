import type { ContextPicture, ItemKind } from "../api/types.gen";
import type { Translator } from "../i18n";

export interface Slice {
  name: string;
  tokens: number;
}

export interface Part {
  id: "instructions" | "tools" | "listing" | "bodies";
  tokens: number;
  slices: Slice[];
}

/** A smaller share of start-up would be too thin to see. */
const THINNEST = 1 / 300;

export function sumOf(things: { tokens: number }[]): number {
  return things.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The largest items, then the others as one, then what the host puts around them. */
function slicesOf(
  { items, startup }: ContextPicture,
  kind: ItemKind,
  total: number,
  t: Translator,
) {
  const all = items
    .filter((item) => item.kind === kind)
    .map(({ name, at_start }) => ({ name, tokens: at_start }))
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  const wide = all.filter(({ tokens }) => tokens >= startup * THINNEST);
  const others = all.slice(wide.length);
  return [
    ...wide,
    { name: t("context-others", { count: others.length }), tokens: sumOf(others) },
    { name: t("context-framing"), tokens: total - sumOf(all) },
  ].filter(({ tokens }) => tokens > 0);
}

export function partsOf(picture: ContextPicture, t: Translator) {
  const { instructions, tools, listing, conversation } = picture;
  const atStart: Part[] = [
    {
      id: "instructions",
      tokens: instructions.tokens,
      slices: [{ name: t("context-part-instructions"), tokens: instructions.tokens }],
    },
    { id: "tools", tokens: tools.tokens, slices: slicesOf(picture, "tool", tools.tokens, t) },
    {
      id: "listing",
      tokens: listing.tokens,
      slices: slicesOf(picture, "skill", listing.tokens, t),
    },
  ];
  const bodies: Part = { id: "bodies", tokens: sumOf(conversation), slices: conversation };
  return { atStart, bodies };
}
