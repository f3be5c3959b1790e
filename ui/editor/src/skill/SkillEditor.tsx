import type { Document } from "../api/types.gen";

export function SkillEditor({ document }: { document: Document }) {
  return <p>{document.item?.name}</p>;
}
