import type { ExportFile, ExportPreview, ExportStatus } from "../../api/types.gen";
import { Badge, Banner, Checkbox, type Tone } from "../../design";
import { useT } from "../../i18n";
import shared from "../dialogs.module.css";
import { FileCard } from "../FileCard";
import styles from "./Export.module.css";

/** In the order of the list: what needs a decision comes first. */
const STATUS_TONES: Record<ExportStatus, Tone> = {
  changed_there: "warning",
  removed: "danger",
  updated: "info",
  added: "success",
  unchanged: "neutral",
};

export function willChange({ status, path }: ExportFile, overwrite: string[]): boolean {
  return status === "changed_there" ? overwrite.includes(path) : status !== "unchanged";
}

interface ExportFilesProps {
  preview: ExportPreview;
  overwrite: string[];
  onChange: (overwrite: string[]) => void;
}

export function ExportFiles({ preview, overwrite, onChange }: ExportFilesProps) {
  const t = useT();
  const groups = Object.entries(STATUS_TONES)
    .map(([status, tone]) => ({
      status,
      tone,
      label: t(`export-status-${status}`),
      files: preview.files.filter((file) => file.status === status),
    }))
    .filter(({ files }) => files.length > 0);
  return (
    <div className={shared.stack}>
      <div className={styles.summary}>
        <h3>{t("export-files")}</h3>
        <span className={shared.faint}>
          {groups.map(({ label, files }) => `${label} ${t.number(files.length)}`).join(" · ")}
        </span>
      </div>
      {preview.notices.length > 0 && (
        <Banner tone="warning">
          {preview.notices.map((notice, index) => (
            <p key={index}>{t(notice)}</p>
          ))}
        </Banner>
      )}
      {groups.flatMap(({ tone, label, files }) =>
        files.map(({ path, status, diff }) => (
          <FileCard
            key={`${status}:${path}`}
            path={path}
            diff={status === "unchanged" ? null : diff}
            defaultOpen={status === "changed_there"}
            status={<Badge tone={tone}>{label}</Badge>}
          >
            {status === "changed_there" && (
              <Checkbox
                label={t("export-overwrite")}
                hint={t("export-overwrite-detail")}
                checked={overwrite.includes(path)}
                onChange={(on) =>
                  onChange(on ? [...overwrite, path] : overwrite.filter((other) => other !== path))
                }
              />
            )}
          </FileCard>
        )),
      )}
    </div>
  );
}
