import type { Document } from "../api/types.gen";

export function ContractForm({ document }: { document: Document }) {
  return document.view.kind === "tool" && <p>{document.view.tool.model_description}</p>;
}
