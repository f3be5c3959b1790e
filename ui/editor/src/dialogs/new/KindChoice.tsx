import type { ItemKind } from "../../api/types.gen";
import { useT } from "../../i18n";
import { ItemIcon } from "../../shared";
import styles from "./New.module.css";

export function KindChoice({ onChoose }: { onChoose: (kind: ItemKind) => void }) {
  const t = useT();
  return (
    <div className={styles.kinds}>
      {(["tool", "skill"] as const).map((kind) => (
        <button key={kind} type="button" className={styles.kind} onClick={() => onChoose(kind)}>
          <span className={styles.icon}>
            <ItemIcon kind={kind} size={18} />
          </span>
          <strong>{t(`new-${kind}-lack`)}</strong>
          <span className={styles.meaning}>{t(`new-${kind}-meaning`)}</span>
          <span className={styles.example}>
            <small>{t("new-example")}</small>
            {t(`new-${kind}-example`)}
          </span>
        </button>
      ))}
    </div>
  );
}
