import type { ImportSource } from "../../api/types.gen";

export const SOURCE_TABS = ["file", "text", "link", "server"] as const;
export type SourceTab = (typeof SOURCE_TABS)[number];

/** What has been typed on each tab, which stays when the user goes back. */
export interface SourceForm {
  tab: SourceTab;
  path: string;
  text: string;
  url: string;
  isRepository: boolean;
  target: string;
  settings: string;
}

export function startingForm(source?: ImportSource): SourceForm {
  const blank = { path: "", text: "", url: "", isRepository: false, target: "", settings: "" };
  if (source?.kind === "text") return { ...blank, tab: "text", text: source.text };
  if (source?.kind === "file") return { ...blank, tab: "file", path: source.path };
  return { ...blank, tab: source ? "server" : "file" };
}

/** Null until the open tab is filled in. */
export function sourceOf(form: SourceForm): ImportSource | null {
  const { path, text, url, target } = form;
  const ifFilled = (value: string, source: ImportSource) => (value.trim() ? source : null);
  switch (form.tab) {
    case "file":
      return ifFilled(path, { kind: "file", path });
    case "text":
      return ifFilled(text, { kind: "text", text });
    case "link":
      return ifFilled(
        url,
        form.isRepository ? { kind: "git", url } : { kind: "link", url, headers: [] },
      );
    case "server":
      return ifFilled(target, { kind: "server", target, settings: form.settings.split("\n") });
  }
}
