import { Lock } from "lucide-react";
import type { SettingsView } from "../../api/types.gen";
import { Badge, Button, Section } from "../../design";
import { useT } from "../../i18n";
import { openDocument } from "../../state";
import { isBroken } from "../parts/isBroken";
import lists from "../parts/lists.module.css";
import { Row } from "../parts/Row";

function SettingsFile({ file }: { file: SettingsView }) {
  const t = useT();
  const name = t(`permissions-scope-${file.scope}`);
  const isManaged = file.scope === "managed";
  const counts = { rules: file.rules.length, hooks: file.hooks.length };
  const end = (
    <>
      {!isBroken(file) &&
        (file.data === null ? t("permissions-file-absent") : t("permissions-file-counts", counts))}
      <Button
        size="sm"
        aria-label={t(isManaged ? "permissions-view-item" : "permissions-edit-item", { name })}
        onClick={() => openDocument(file.path)}
      >
        {t(isManaged ? "permissions-view" : "permissions-edit")}
      </Button>
    </>
  );
  return (
    <Row end={end}>
      <p className={lists.line}>
        <strong>{name}</strong>
        <code className={lists.faint}>{file.path}</code>
        {isManaged && <Badge icon={Lock}>{t("document-read-only")}</Badge>}
        {isBroken(file) && <Badge tone="danger">{t("permissions-file-broken")}</Badge>}
        {file.dirty && <Badge tone="accent">{t("permissions-file-dirty")}</Badge>}
      </p>
      <small>{t(`permissions-scope-${file.scope}-hint`)}</small>
    </Row>
  );
}

export function SettingsFiles({ files }: { files: SettingsView[] }) {
  const t = useT();
  return (
    <Section title={t("permissions-files")} description={t("permissions-files-hint")}>
      <ul className={lists.box}>
        {files.map((file) => (
          <SettingsFile key={file.path} file={file} />
        ))}
      </ul>
    </Section>
  );
}
