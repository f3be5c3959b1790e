import { Info } from "lucide-react";
import type { Document, Tokenizer } from "../api/types.gen";
import { Badge, Button, Popover, Segmented, SplitPanes } from "../design";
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
    <SplitPanes
      id="review"
      label={t("inspector-resize-review")}
      direction="column"
      sized="second"
      defaultSize={184}
      min={96}
      minRest={320}
    >
      <section aria-label={t("inspector-title")} className={styles.seen}>
        <header className={styles.header}>
          <h2>{t("inspector-title")}</h2>
          <Badge>{t(`inspector-host-${host}`)}</Badge>
        </header>
        {view.kind === "tool" ? (
          <ToolCost tool={view.tool} />
        ) : (
          view.skill && <SkillCost document={document} skill={view.skill} />
        )}
        <Counting document={document} />
      </section>
      <Review findings={document.findings} />
    </SplitPanes>
  );
}

function Counting({ document: { tokenizer, exact } }: { document: Document }) {
  const t = useT();
  return (
    <footer className={styles.counting}>
      <Popover
        side="top"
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
    </footer>
  );
}
