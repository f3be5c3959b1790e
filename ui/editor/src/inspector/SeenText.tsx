import type { ReactNode } from "react";
import { create } from "zustand";
import type { Cost } from "../api/types.gen";
import { type CodeLanguage, Segmented } from "../design";
import { useT } from "../i18n";
import { CopyButton } from "./CopyButton";
import { HeatMap } from "./HeatMap";
import { PassedText } from "./PassedText";
import styles from "./SeenText.module.css";
import { useSettled } from "./useSettled";

type View = "exact-text" | "heat" | "readable";

/** Kept from one text to the next. */
const useView = create<View>(() => "exact-text");

/** Compact JSON is one line, which is laid out whole at every change. */
const SLOW_JSON_LENGTH = 4000;

interface SeenTextProps {
  cost: Cost;
  language?: CodeLanguage;
  /** The same laid out for a person, as a third view. */
  readable?: ReactNode;
}

/** A text as the host passes it to the model. */
export function SeenText({ cost, language, readable }: SeenTextProps) {
  const t = useT();
  const views: View[] = readable ? ["exact-text", "heat", "readable"] : ["exact-text", "heat"];
  const view = useView((wanted) => (views.includes(wanted) ? wanted : "exact-text"));
  const shown = useSettled(cost, language === "json" && cost.text.length > SLOW_JSON_LENGTH);
  return (
    <div className={styles.box}>
      <header>
        <Segmented
          size="sm"
          aria-label={t("inspector-view")}
          value={view}
          onChange={(next) => useView.setState(next)}
          options={views.map((value) => ({ value, label: t(`inspector-${value}`) }))}
        />
        <CopyButton text={cost.text} />
      </header>
      {view === "exact-text" && <PassedText cost={shown} language={language} />}
      {view === "heat" && <HeatMap text={shown.text} />}
      {view === "readable" && <div className={styles.text}>{readable}</div>}
      {view === "readable" && cost.passages.some(({ fate }) => fate === "cut") && (
        <p className={styles.reasons}>{t("inspector-readable-cut")}</p>
      )}
    </div>
  );
}
