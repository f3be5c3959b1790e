import { useMemo, useState } from "react";
import { Banner, Button, Section } from "../design";
import { useT } from "../i18n";
import lists from "../permissions/parts/lists.module.css";
import { openDocument, useLibrary, useReply } from "../state";
import { OtherServerCard } from "./OtherServerCard";

export function OtherServers() {
  const [t, library] = [useT(), useLibrary()];
  const [readings, setReadings] = useState(0);
  const version = useMemo(() => [library, readings], [library, readings]);
  const { reply, error } = useReply("other_servers", {}, version);
  return (
    <Section
      title={t("serve-others")}
      description={t("serve-others-hint")}
      actions={
        <Button size="sm" onClick={() => openDocument(".mcp.json")}>
          {t("servers-edit")}
        </Button>
      }
    >
      {[...(error ? [error] : []), ...(reply?.problems ?? [])].map((problem) => (
        <Banner key={t(problem)} tone="danger">
          {t(problem)}
        </Banner>
      ))}
      {reply?.servers.length === 0 && <p className={lists.nothing}>{t("serve-others-none")}</p>}
      {reply?.servers.map((server) => (
        <OtherServerCard
          key={`${server.scope} ${server.name}`}
          server={server}
          trusted={reply.trusted}
          onChanged={() => setReadings((count) => count + 1)}
        />
      ))}
    </Section>
  );
}
