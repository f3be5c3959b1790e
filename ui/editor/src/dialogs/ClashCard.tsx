import { presentableDiff } from "@codemirror/merge";
import { Check, HardDrive, PencilLine } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Resolution } from "../api/types.gen";
import { CodeEditor, languageOfPath, Segmented } from "../design";
import { useT } from "../i18n";
import styles from "./ClashCard.module.css";

interface ClashCardProps {
  title: string;
  path: string;
  before: string;
  mine: string;
  theirs: string;
  after: string;
  choice: Resolution | null;
  onChoose: (choice: Resolution) => void;
}

const TAKES = ["mine", "theirs", "both", "text"] as const;
const SIDE_ICONS = { mine: PencilLine, theirs: HardDrive };

function marked(text: string, ranges: [number, number][]): ReactNode[] {
  const parts = ranges.flatMap(([from, to], index) => [
    text.slice(ranges[index - 1]?.[1] ?? 0, from),
    <mark key={from}>{text.slice(from, to)}</mark>,
  ]);
  return [...parts, text.slice(ranges.at(-1)?.[1] ?? 0)];
}

export function ClashCard({ mine, theirs, choice, onChoose, ...props }: ClashCardProps) {
  const t = useT();
  const texts = useMemo(() => {
    const changes = presentableDiff(mine, theirs, { scanLimit: 5000 });
    return {
      mine:
        mine &&
        marked(
          mine,
          changes.map(({ fromA, toA }) => [fromA, toA]),
        ),
      theirs:
        theirs &&
        marked(
          theirs,
          changes.map(({ fromB, toB }) => [fromB, toB]),
        ),
    };
  }, [mine, theirs]);

  function take(what: Resolution["take"] | "") {
    if (what === "text") onChoose({ take: what, text: choice?.take === "theirs" ? theirs : mine });
    else if (what) onChoose({ take: what });
  }

  return (
    <section aria-label={props.title} className={styles.clash}>
      <header>
        <h3>{props.title}</h3>
        <Segmented
          aria-label={t("conflict-keep")}
          value={choice?.take ?? ""}
          options={TAKES.map((value) => ({ value, label: t(`conflict-take-${value}`) }))}
          onChange={take}
        />
      </header>
      {props.before.trim() && <pre className={styles.context}>{props.before}</pre>}
      <div className={styles.sides}>
        {(["mine", "theirs"] as const).map((side) => {
          const kept = choice ? choice.take === side || choice.take === "both" : undefined;
          const Icon = kept ? Check : SIDE_ICONS[side];
          return (
            <div key={side} data-kept={kept} className={styles.side}>
              <h4>
                <Icon size={13} />
                {t(`conflict-side-${side}`)}
              </h4>
              {texts[side] ? <pre>{texts[side]}</pre> : <p>{t("conflict-removed")}</p>}
            </div>
          );
        })}
      </div>
      {choice?.take === "text" && (
        <div>
          <CodeEditor
            variant="field"
            aria-label={t("conflict-own-text")}
            language={languageOfPath(props.path)}
            value={choice.text}
            onChange={(text) => onChoose({ take: "text", text })}
          />
        </div>
      )}
      {props.after.trim() && <pre className={styles.context}>{props.after}</pre>}
    </section>
  );
}
