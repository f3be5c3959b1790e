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
  onChange: (target: string) => void;
}

export function ExportTarget({ target, onChange }: ExportTargetProps) {
  const t = useT();
  async function pick() {
    const folder = await pickFolder({ title: t("export-pick-title"), defaultPath: target });
    if (folder) onChange(folder);
  }
  return (
    <div className={shared.stack}>
      <h3>{t("export-target")}</h3>
      {target && <code className={styles.target}>{target}</code>}
      <Button icon={FolderOpen} variant={target ? "secondary" : "primary"} onClick={pick}>
        {t(target ? "export-change-target" : "export-choose-target")}
      </Button>
    </div>
  );
}

interface ExportItemsProps {
  chosen: string[];
  onChange: (chosen: string[]) => void;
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

  function set(paths: string[], on: boolean) {
    const others = chosen.filter((path) => !paths.includes(path));
    onChange(on ? [...others, ...paths] : others);
  }

  return (
    <div className={styles.group}>
      <div className={shared.line}>
        <Checkbox
          label={<strong>{title}</strong>}
          checked={ticked > 0 && ticked === saved.length}
          mixed={ticked > 0 && ticked < saved.length}
          disabled={saved.length === 0}
          onChange={(on) => set(saved, on)}
        />
        <span className={shared.faint}>{t("export-ticked", { ticked, count: items.length })}</span>
      </div>
      {items.map(({ path, name, on_disk, dirty }) => (
        <div key={path} className={shared.line}>
          <Checkbox
            label={name}
            checked={chosen.includes(path)}
            disabled={!on_disk}
            onChange={(on) => set([path], on)}
          />
          {dirty && <Badge>{t("document-unsaved")}</Badge>}
        </div>
      ))}
    </div>
  );
}

export function ExportItems(props: ExportItemsProps) {
  const t = useT();
  return sectionsOf(t, useLibrary().items).map(({ key, title, items }) => (
    <Group key={key} {...props} title={title} items={items} />
  ));
}
