import { Info } from "lucide-react";
import type { Document, Tokenizer } from "../api/types.gen";
import { Badge, Button, Popover, Segmented } from "../design";
import { useT } from "../i18n";
import { setPreferences, useLibrary } from "../state";
import styles from "./Inspector.module.css";
import { Review } from "./Review";
import { SkillCost } from "./SkillCost";
import { ToolCost } from "./ToolCost";

const TOKENIZERS: Tokenizer[] = ["o200k", "cl100k"];

/** What the model sees of the open item, what that costs, and what is wrong with it. */
export function Inspector({ document }: { document: Document }) {
  const t = useT();
  const { host } = useLibrary();
  const { view } = document;
  return (
    <div className={styles.inspector}>
      <section aria-label={t("inspector-title")} className={styles.seen}>
        <header className={styles.header}>
          <h2>{t("inspector-title")}</h2>
          <Badge>{t(`inspector-host-${host}`)}</Badge>
        </header>
        <Counting document={document} />
        {view.kind === "tool" ? (
          <ToolCost tool={view.tool} />
        ) : (
          view.skill && <SkillCost document={document} skill={view.skill} />
        )}
      </section>
      <Review findings={document.findings} />
    </div>
  );
}

function Counting({ document: { tokenizer, exact } }: { document: Document }) {
  const t = useT();
  return (
    <div className={styles.counting}>
      <Popover
        title={t("inspector-tokenizer")}
        trigger={
          <Button variant="ghost" size="sm" icon={Info} className={styles.about}>
            {t(exact ? "inspector-exact" : "inspector-estimate", { tokenizer })}
          </Button>
        }
      >
        <p className={styles.note}>{t("inspector-tokenizer-hint")}</p>
      </Popover>
      <Segmented
        size="sm"
        aria-label={t("inspector-tokenizer")}
        value={tokenizer}
        options={TOKENIZERS.map((value) => ({ value, label: value }))}
        onChange={(next) => setPreferences({ tokenizer: next })}
      />
    </div>
  );
}
