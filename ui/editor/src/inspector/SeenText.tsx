import type { ReactNode } from "react";
import { CodeEditor, type CodeLanguage } from "../design";
import { useT } from "../i18n";
import { CopyButton } from "./CopyButton";
import styles from "./SeenText.module.css";

interface SeenTextProps {
  text: string;
  language?: CodeLanguage;
  /** In place of the title. */
  heading?: ReactNode;
  /** Shown in place of the text, which is still what is copied. */
  children?: ReactNode;
}

/** A text exactly as the model gets it. */
export function SeenText({ text, language, heading, children }: SeenTextProps) {
  const t = useT();
  return (
    <div className={styles.box}>
      <header>
        {heading ?? <h3>{t("inspector-exact-text")}</h3>}
        <CopyButton text={text} />
      </header>
      <div className={styles.text}>
        {children || (
          <CodeEditor
            aria-label={t("inspector-exact-text")}
            data-testid="model-text"
            value={text}
            language={language}
            lineNumbers={false}
            placeholder={t("inspector-no-text")}
          />
        )}
      </div>
    </div>
  );
}
