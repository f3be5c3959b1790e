import { create } from "zustand";
import { callInOrder } from "../../api/transport";
import type { ResultSource, ToolView } from "../../api/types.gen";
import { toast } from "../../design";
import { getT } from "../../i18n";
import { openDocument, reported, useLibrary, useReply } from "../../state";
import type { Place } from "../place";

/** Counts the changes to the kept results, wherever in the window they were made. */
const useRevision = create(() => 0);

const revise = () => useRevision.setState((revision) => revision + 1);

const withoutDescriptions = (key: string, value: unknown) =>
  key === "description" && typeof value === "string" ? undefined : value;

/** The lab's figures. They are asked for again only when something that they rest on changes. */
export function useLab(path: string, shown: number | null, tool: ToolView, contract: Place) {
  const grounds = [
    useRevision(),
    useLibrary().tokenizer,
    tool.result_fields,
    contract.get("output").value,
    contract.get("behavior").value,
  ];
  return useReply("lab", { path, shown }, JSON.stringify(grounds, withoutDescriptions));
}

export async function addResults(path: string, source: ResultSource): Promise<number> {
  const count = await callInOrder("add_results", { path, source });
  revise();
  return count;
}

/** For the lab's own buttons, where what was added shows by itself. */
export async function capture(path: string, source: ResultSource) {
  if ((await addResults(path, source)) === 0) toast({ title: getT()("lab-nothing-new") });
}

export async function sendRunToLab(path: string, id: number) {
  const t = getT();
  const count = await addResults(path, { kind: "runs", id });
  const show = () => void openDocument(path, { field: ["output", "keep"] });
  toast({
    tone: "success",
    title: t(count > 0 ? "lab-run-sent" : "lab-run-known"),
    action: { label: t("lab-show"), run: show },
  });
}

/** With no id, all of them. */
export async function removeResults(path: string, id: number | null) {
  const t = getT();
  const results = await callInOrder("remove_results", { path, id });
  revise();
  const restore = () => void reported(addResults(path, { kind: "removed", results }));
  toast({
    title: t("lab-removed", { count: results.length }),
    action: { label: t("lab-put-back"), run: restore },
  });
}
