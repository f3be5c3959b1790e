import { Globe, Plug, SquareTerminal } from "lucide-react";
import type { Edit, JsonValue } from "../../api/types.gen";
import { Banner, Section, Segmented } from "../../design";
import { useT } from "../../i18n";
import { edit } from "../../state";
import { CommandBackend } from "../backend/CommandBackend";
import { HttpBackend } from "../backend/HttpBackend";
import { BACKENDS, type BackendKind, backendOf } from "../backend/kinds";
import { McpBackend } from "../backend/McpBackend";
import { Sandbox } from "../backend/Sandbox";
import { InBackendContext } from "../choices";
import { Part } from "../findings/Part";
import layout from "../parts/layout.module.css";
import type { StepProps } from "./step";

const ICONS = { none: undefined, command: SquareTerminal, http: Globe, mcp: Plug };

export function BackendStep({ tool, contract }: StepProps) {
  const t = useT();
  const run = contract.get("run");
  const kind = backendOf(contract) ?? "none";
  const place = run.get(kind);
  const starts: Record<BackendKind, JsonValue> = {
    command: { argv: [""] },
    http: { method: "GET", url: "" },
    mcp: { server: tool.servers[0] ?? "" },
  };

  function changeKind(next: BackendKind | "none") {
    const kept = next === "command" ? [next, "sandbox"] : [next];
    const dropped = [...BACKENDS, "sandbox"].filter((key) => !kept.includes(key));
    const isNew = next !== "none" && !run.get(next).present;
    return edit(
      ...(isNew ? run.get(next).editsToSet(starts[next]) : []),
      ...dropped.map((key): Edit => ({ op: "clear", at: run.get(key).at })),
    );
  }

  return (
    <InBackendContext value={true}>
      <Section title={t("backend-title")} description={t("backend-guide")}>
        <Part at={run.at}>
          <Segmented
            aria-label={t("backend-kind")}
            value={kind}
            disabled={!tool.editable}
            options={(["none", ...BACKENDS] as const).map((value) => ({
              value,
              label: t(`backend-${value}`),
              icon: ICONS[value],
            }))}
            onChange={changeKind}
          />
          <p className={layout.hint}>{t(`backend-${kind}-hint`)}</p>
        </Part>
        {kind === "command" && <CommandBackend place={place} />}
        {kind === "http" && <HttpBackend place={place} />}
        {kind === "mcp" && (
          <McpBackend place={place} servers={tool.servers} ownName={contract.get("name").text} />
        )}
        {(kind === "command" || kind === "http") && (
          <Banner tone="neutral" role="note" title={t("backend-secrets")}>
            {t("backend-secrets-guide")}
          </Banner>
        )}
      </Section>
      {kind === "command" && <Sandbox place={run.get("sandbox")} />}
    </InBackendContext>
  );
}
