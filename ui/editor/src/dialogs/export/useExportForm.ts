import { useState } from "react";
import type { ExportFormat, ExportRequest, Language, SkillAgent } from "../../api/types.gen";
import { useT } from "../../i18n";
import { useReply } from "../../state";

interface Choices {
  format: ExportFormat;
  agents: SkillAgent[];
  language?: Language;
  /** Each format has a folder of its own. */
  targets: Partial<Record<ExportFormat, string>>;
  /** Where the user departs from the format's usual items. */
  ticks: Record<string, boolean>;
}

export type ExportForm = ReturnType<typeof useExportForm>;

/** What the user has chosen, and the request that it makes once nothing is lacking. */
export function useExportForm(onChange: () => void) {
  const t = useT();
  const offers = useReply("export_offers", {}).reply ?? [];
  const [choices, setChoices] = useState<Choices>({
    format: "repo",
    agents: ["codex"],
    targets: {},
    ticks: {},
  });
  const { format, agents, targets, ticks } = choices;
  const language = choices.language ?? t.language;
  const offer = offers.find((other) => other.format === format);
  const target = targets[format] ?? offer?.target ?? undefined;
  const items = offer?.takes.filter((path) => ticks[path] ?? offer.items.includes(path)) ?? [];

  function lacking() {
    if (!target && !offer?.is_text) return "target";
    if (items.length === 0) return "items";
    return format === "skills" && agents.length === 0 ? "agents" : null;
  }

  function choose(changes: Partial<Choices>) {
    setChoices({ ...choices, ...changes });
    onChange();
  }

  const ticked = (paths: string[], isOn: (path: string) => boolean) => ({
    ...ticks,
    ...Object.fromEntries(paths.map((path) => [path, isOn(path)])),
  });
  const lacks = lacking();
  const request: ExportRequest | null = lacks
    ? null
    : { format, target: target ?? "", items, agents, language, overwrite: [], fingerprint: null };

  return {
    formats: offers.map((other) => other.format),
    format,
    offer,
    agents,
    language,
    target,
    items,
    lacks,
    request,
    choose,
    setTarget: (folder: string) => choose({ targets: { ...targets, [format]: folder } }),
    tick: (paths: string[], on: boolean) => choose({ ticks: ticked(paths, () => on) }),
    load({ format = "repo", ...remembered }: ExportRequest) {
      const takes = offers.find((other) => other.format === format)?.takes ?? [];
      choose({
        format,
        agents: remembered.agents?.length ? remembered.agents : ["agents"],
        language: remembered.language,
        targets: { ...targets, [format]: remembered.target },
        ticks: ticked(takes, (path) => remembered.items.includes(path)),
      });
    },
  };
}
