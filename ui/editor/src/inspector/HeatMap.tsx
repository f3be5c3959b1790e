import { useMemo } from "react";
import { Banner, CodeEditor } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { useLibrary, useReply } from "../state";
import { markedText } from "./markedText";
import styles from "./SeenText.module.css";

/** The fewest tokens that earn each shade. */
const SHADES = [
  { from: 0, label: "1" },
  { from: 2, label: "2" },
  { from: 3, label: "3" },
  { from: 4, label: "4–5" },
  { from: 6, label: "6+" },
];

export function HeatMap({ text }: { text: string }) {
  const t = useT();
  const format = useTokens();
  const { tokenizer } = useLibrary();
  const { reply: words, error } = useReply("heat", { text }, tokenizer);
  const shaded = useMemo(() => {
    const stretches = (words ?? []).map(({ text: word, tokens }) => {
      const count = Math.round(tokens);
      const shade = SHADES.findLastIndex(({ from }) => count >= from);
      const title = format.amount(count);
      return { text: word, mark: shade > 0 ? { "data-heat": String(shade), title } : undefined };
    });
    return markedText(stretches);
  }, [words, format]);
  return (
    <>
      <div className={styles.text}>
        {error && <Banner tone="danger">{t(error)}</Banner>}
        <CodeEditor
          aria-label={t("inspector-heat")}
          value={shaded.text}
          extensions={shaded.extension}
          lineNumbers={false}
          placeholder={words && t("inspector-no-text")}
        />
      </div>
      <p className={styles.legend}>
        <span>{t("inspector-heat-legend")}</span>
        {SHADES.map(({ label }, shade) => (
          <span key={label} data-heat={shade}>
            {label}
          </span>
        ))}
      </p>
    </>
  );
}
