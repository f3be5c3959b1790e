import { BookOpenText, Wrench } from "lucide-react";
import type { ItemKind } from "../api/types.gen";

export const ITEM_ICONS = { tool: Wrench, skill: BookOpenText };

export function ItemIcon({ kind, size = 14 }: { kind: ItemKind; size?: number }) {
  const Icon = ITEM_ICONS[kind];
  return <Icon size={size} />;
}
