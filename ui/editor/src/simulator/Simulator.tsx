import type { Document } from "../api/types.gen";

export function Simulator({ document }: { document: Document }) {
  return <p>{document.item?.name}</p>;
}
