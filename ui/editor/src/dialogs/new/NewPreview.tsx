import { clsx } from "clsx";
import { File } from "lucide-react";
import type { NewItem } from "../../api/types.gen";
import { Badge, Banner } from "../../design";
import { useT } from "../../i18n";
import { Markdown, useTokens } from "../../shared";
import { useLibrary, useReply } from "../../state";
import shared from "../dialogs.module.css";
import styles from "./New.module.css";

export function NewPreview({ item }: { item: NewItem }) {
  const t = useT();
  const format = useTokens();
  const { tokenizer } = useLibrary();
  const { reply, error } = useReply("preview_new", { item });
  return (
    <section aria-label={t("new-preview")} className={clsx(shared.column, styles.preview)}>
      {error && <Banner tone="warning">{t(error)}</Banner>}
      {reply && (
        <>
          <div className={shared.stack}>
            <h3 className={shared.line}>
              {t("new-preview-description")}
              <Badge tone="accent">
                {format.amount(reply.tokens)} · {tokenizer}
              </Badge>
            </h3>
            <p className={clsx(shared.box, styles.description)}>
              {reply.description || <span className={shared.faint}>{t("new-preview-empty")}</span>}
            </p>
            <p className={shared.faint}>{t(`new-preview-${item.kind}-detail`)}</p>
          </div>
          {reply.html && (
            <div className={shared.stack}>
              <h3>{t("new-preview-body")}</h3>
              <div className={clsx(shared.box, styles.body)}>
                <Markdown html={reply.html} />
              </div>
            </div>
          )}
          <div className={shared.stack}>
            <h3>{t("new-preview-files")}</h3>
            {reply.files.map((path) => (
              <code key={path} className={styles.file}>
                <File size={14} />
                {path}
              </code>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
