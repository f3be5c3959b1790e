import { ListTree } from "lucide-react";
import layout from "../../contract/parts/layout.module.css";
import { Badge, Button, FieldNote } from "../../design";
import { useT } from "../../i18n";
import { useServerTools } from "./useServerTools";

export function ServerTools({ name, isBlank }: { name: string; isBlank: boolean }) {
  const t = useT();
  const { busy, names: tools, error, list } = useServerTools(name);
  return (
    <div className={layout.stack}>
      <div className={layout.actions}>
        <Button size="sm" icon={ListTree} busy={busy} disabled={isBlank} onClick={list}>
          {t("servers-list-tools")}
        </Button>
        <span role="status" className={layout.hint}>
          {tools ? t("servers-tool-count", { count: tools.length }) : t("servers-list-hint")}
        </span>
      </div>
      {error && (
        <div role="alert">
          <FieldNote tone="danger">{t(error)}</FieldNote>
        </div>
      )}
      {tools && (
        <ul aria-label={t("servers-tools-of", { name })} className={layout.wrapping}>
          {tools.map((tool, index) => (
            <li key={index}>
              <Badge>
                <code>{tool}</code>
              </Badge>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
