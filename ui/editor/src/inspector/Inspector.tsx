import type { Document } from "../api/types.gen";

export function Inspector({ document }: { document: Document }) {
  return <p>{document.item?.name}</p>;
}
