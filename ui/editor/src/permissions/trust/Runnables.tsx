import type { Runnable, RunnableKind, Trust } from "../../api/types.gen";
import { Badge, Banner, FieldNote } from "../../design";
import { useT } from "../../i18n";
import { FileLink } from "../parts/FileLink";
import lists from "../parts/lists.module.css";
import page from "../parts/page.module.css";
import { Row, RowGroup } from "../parts/Row";

const KINDS: RunnableKind[] = ["hook", "server", "executor"];

function Entry({ runnable, isNew }: { runnable: Runnable; isNew: boolean }) {
  const t = useT();
  const { kind, name, summary, location, files, grants } = runnable;
  const event = `permissions-event-${name}`;
  return (
    <Row end={<FileLink location={location} />}>
      <p className={lists.line}>
        <strong>{kind === "hook" && t.has(event) ? t(event) : name}</strong>
        {isNew && <Badge tone="warning">{t("trust-new")}</Badge>}
      </p>
      <code>{summary}</code>
      {files.length > 0 && (
        <small>{t("trust-files", { files: new Intl.ListFormat(t.language).format(files) })}</small>
      )}
      {grants.map((grant, index) => (
        <FieldNote key={index} tone="warning">
          {t(grant)}
        </FieldNote>
      ))}
    </Row>
  );
}

/** All that trust lets run, with what is new or changed first. */
export function Runnables({ trust }: { trust: Trust }) {
  const t = useT();
  const { was_trusted, sandbox_problem } = trust;
  const runnables = trust.runnables.toSorted((one, other) => +one.trusted - +other.trusted);
  const count = runnables.filter(({ trusted }) => !trusted).length;
  return (
    <div className={page.fields}>
      {runnables.length === 0 ? (
        <p>{t("trust-lead-empty")}</p>
      ) : (
        <p>{was_trusted && count > 0 ? t("trust-lead-changed", { count }) : t("trust-lead")}</p>
      )}
      {runnables.some(({ kind }) => kind !== "executor") && (
        <Banner tone="warning" title={t("trust-unsandboxed")}>
          {t("trust-unsandboxed-detail")}
        </Banner>
      )}
      {sandbox_problem && (
        <Banner tone="warning" title={t("trust-no-sandbox")}>
          <p>{t(sandbox_problem)}</p>
          <p>{t("trust-no-sandbox-detail")}</p>
        </Banner>
      )}
      {KINDS.map((kind) => {
        const own = runnables.filter((one) => one.kind === kind);
        return (
          own.length > 0 && (
            <RowGroup key={kind} name={t(`trust-kind-${kind}`)} hint={t(`trust-kind-${kind}-hint`)}>
              {own.map((one, index) => (
                <Entry key={index} runnable={one} isNew={was_trusted && !one.trusted} />
              ))}
            </RowGroup>
          )
        );
      })}
      <p className={lists.faint}>{t("trust-scripts")}</p>
    </div>
  );
}
