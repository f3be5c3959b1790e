import { Activity, CircleCheck, Plug } from "lucide-react";
import { call, callInOrder } from "../api/transport";
import type { OwnServer, ServeEntry } from "../api/types.gen";
import { Banner, Button, FieldNote, Section, Switch } from "../design";
import { useT } from "../i18n";
import page from "../permissions/parts/page.module.css";
import { act, openDialog, openDocument, reported } from "../state";
import styles from "./Serve.module.css";

export function Connect({ server }: { server: OwnServer }) {
  const { entry, listed_as, tools, notices, obstacle } = server;
  const t = useT();
  const write = (entry: ServeEntry | null, done: string) =>
    act(() => callInOrder("set_serve_entry", { entry }), t(done));
  const update = (change: Partial<ServeEntry>) =>
    entry && write({ ...entry, ...change }, "serve-entry-changed");
  const add = () => write({ live: false, names_subagents: false }, "serve-entry-added");
  const trust = (
    <Button size="sm" onClick={() => openDialog({ kind: "trust" })}>
      {t("trust-review")}
    </Button>
  );
  if (obstacle) {
    const open = (
      <Button size="sm" onClick={() => openDocument(obstacle.path)}>
        {t("serve-open-file", { path: obstacle.path })}
      </Button>
    );
    return (
      <Section title={t("serve-connect")}>
        <Banner tone="danger" title={t("serve-cannot-start")} actions={open}>
          {t(obstacle.message)}
        </Banner>
      </Section>
    );
  }
  return (
    <Section title={t("serve-connect")}>
      <div className={page.card}>
        <div className={styles.status}>
          <div>
            <strong data-tone={entry ? "success" : "neutral"}>
              {entry ? <CircleCheck size={16} /> : <Plug size={16} />}
              {t(entry ? "serve-is-added" : "serve-not-added")}
            </strong>
            <p>{t(entry ? "serve-is-added-hint" : "serve-not-added-hint", { count: tools })}</p>
          </div>
          {entry ? (
            <Button variant="ghost" onClick={() => write(null, "serve-entry-removed")}>
              {t("serve-remove")}
            </Button>
          ) : (
            <Button variant="primary" onClick={add}>
              {t("serve-add")}
            </Button>
          )}
          <Button icon={Activity} onClick={() => reported(call("open_monitor", {}))}>
            {t("serve-open-monitor")}
          </Button>
        </div>
        {entry && (
          <div className={styles.stack}>
            <Switch
              label={t("serve-live")}
              hint={t("serve-live-hint")}
              checked={entry.live}
              onChange={(live) => update({ live })}
            />
            <Switch
              label={t("serve-subagents")}
              hint={t("serve-subagents-hint")}
              checked={entry.names_subagents}
              onChange={(names_subagents) => update({ names_subagents })}
            />
          </div>
        )}
        {(listed_as !== null || notices.length > 0) && (
          <div className={styles.stack}>
            {listed_as !== null && (
              <FieldNote
                tone="warning"
                action={
                  <Button size="sm" onClick={() => update({})}>
                    {t("serve-rename")}
                  </Button>
                }
              >
                {t("serve-listed-as", { name: listed_as })}
              </FieldNote>
            )}
            {notices.map((notice) => (
              <FieldNote
                key={t(notice)}
                tone="warning"
                action={notice.code === "serve-untrusted" && trust}
              >
                {t(notice)}
              </FieldNote>
            ))}
          </div>
        )}
      </div>
    </Section>
  );
}
