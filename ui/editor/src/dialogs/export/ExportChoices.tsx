import { FolderOpen } from "lucide-react";
import { pickFolder } from "../../api/transport";
import type { Item } from "../../api/types.gen";
import { Badge, Button, Checkbox } from "../../design";
import { useT } from "../../i18n";
import { sectionsOf } from "../../library/rows";
import { useLibrary } from "../../state";
import shared from "../dialogs.module.css";
import styles from "./Export.module.css";

interface ExportTargetProps {
  target: string | undefined;
  /** The export can be copied instead. */
  optional: boolean;
  onChange: (target: string) => void;
}

export function ExportTarget({ target, optional, onChange }: ExportTargetProps) {
  const t = useT();
  const { folder: project } = useLibrary();
  async function pick() {
    const folder = await pickFolder({ title: t("export-pick-title"), defaultPath: target });
    if (folder) onChange(folder);
  }
  return (
    <div className={shared.stack}>
      <h3>{t("export-target")}</h3>
      {target && (
        <code className={styles.target}>
          {target === project ? t("export-this-project") : target}
        </code>
      )}
      <Button
        icon={FolderOpen}
        variant={target || optional ? "secondary" : "primary"}
        onClick={pick}
      >
        {t(target ? "export-change-target" : "export-choose-target")}
      </Button>
    </div>
  );
}

interface ExportItemsProps {
  chosen: string[];
  onChange: (paths: string[], on: boolean) => void;
}

function Group({
  title,
  items,
  chosen,
  onChange,
}: ExportItemsProps & { title: string; items: Item[] }) {
  const t = useT();
  const saved = items.filter((item) => item.on_disk).map(({ path }) => path);
  const ticked = saved.filter((path) => chosen.includes(path)).length;

  return (
    <div className={styles.group}>
      <div className={shared.line}>
        <Checkbox
          label={<strong>{title}</strong>}
          checked={ticked > 0 && ticked === saved.length}
          mixed={ticked > 0 && ticked < saved.length}
          disabled={saved.length === 0}
          onChange={(on) => onChange(saved, on)}
        />
        <span className={shared.faint}>{t("export-ticked", { ticked, count: items.length })}</span>
      </div>
      {items.map(({ path, name, on_disk, dirty }) => (
        <div key={path} className={shared.line}>
          <Checkbox
            label={name}
            checked={chosen.includes(path)}
            disabled={!on_disk}
            onChange={(on) => onChange([path], on)}
          />
          {dirty && <Badge>{t("document-unsaved")}</Badge>}
        </div>
      ))}
    </div>
  );
}

export function ExportItems({ offered, ...props }: ExportItemsProps & { offered: string[] }) {
  const t = useT();
  const all = useLibrary().items.filter(({ path }) => offered.includes(path));
  return sectionsOf(t, all).flatMap(({ key, title, items }) =>
    [...new Set(items.map(({ group }) => group))].map((name) => (
      <Group
        key={`${key}:${name}`}
        {...props}
        title={name === null ? title : `${title} · ${name}`}
        items={items.filter(({ group }) => group === name)}
      />
    )),
  );
}
