import { ArrowRight, CircleAlert, X } from "lucide-react";
import type { Lab, ShownResult } from "../../api/types.gen";
import { Badge, Button, FieldNote, IconButton } from "../../design";
import { useT } from "../../i18n";
import { CopyButton } from "../../inspector/CopyButton";
import { useTokens } from "../../shared";
import { reported } from "../../state";
import styles from "./lab.module.css";
import { removeResults } from "./results";

/** Laying out more than this on one line holds up the window. */
const LONGEST_SHOWN = 40_000;

interface ResultListProps {
  path: string;
  lab: Lab;
  shown: ShownResult;
  onShow: (id: number) => void;
}

/** The kept results, and the very text that the model gets for one of them. */
export function ResultList({ path, lab, shown, onShow }: ResultListProps) {
  const t = useT();
  const count = useTokens().number;
  const index = lab.results.findIndex(({ id }) => id === shown.id);
  const problem = lab.results[index]?.problem;
  return (
    <>
      <div>
        <header className={styles.heading}>
          <h3>{t("lab-results")}</h3>
          <small>{t("lab-results-place")}</small>
          <Button variant="ghost" size="sm" onClick={() => reported(removeResults(path, null))}>
            {t("lab-remove-all")}
          </Button>
        </header>
        <ul aria-label={t("lab-results")} className={styles.results}>
          {lab.results.map(({ id, origin, excerpt, before, after, problem }, index) => (
            <li key={id} data-shown={id === shown.id}>
              <button type="button" aria-pressed={id === shown.id} onClick={() => onShow(id)}>
                <small>{index + 1}</small>
                <Badge>{t(`lab-origin-${origin}`)}</Badge>
                <code>{excerpt}</code>
                <span>{count(before)}</span>
                <ArrowRight size={12} />
                {problem ? (
                  <Badge tone="danger" icon={CircleAlert}>
                    {t("lab-error")}
                  </Badge>
                ) : (
                  <span>{count(after)}</span>
                )}
              </button>
              <IconButton
                size="sm"
                icon={X}
                label={t("lab-remove", { number: index + 1 })}
                onClick={() => reported(removeResults(path, id))}
              />
            </li>
          ))}
        </ul>
      </div>
      <div>
        <header className={styles.heading}>
          <h3>{t("lab-text", { number: index + 1 })}</h3>
          <small>{shown.text.length > LONGEST_SHOWN && t("lab-text-start")}</small>
          <CopyButton text={shown.text} />
        </header>
        <pre data-testid="lab-text" className={styles.text}>
          {shown.text.slice(0, LONGEST_SHOWN)}
        </pre>
        {problem && <FieldNote tone="danger">{t(problem)}</FieldNote>}
      </div>
    </>
  );
}
