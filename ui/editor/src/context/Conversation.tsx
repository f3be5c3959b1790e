import { MessagesSquare } from "lucide-react";
import type { ContextPicture, UsedSkill } from "../api/types.gen";
import { Checkbox, EmptyState } from "../design";
import { useT } from "../i18n";
import { NoteText } from "../inspector/Notes";
import { useTokens } from "../shared";
import styles from "./Conversation.module.css";
import { setUsed, useExperiment } from "./experiment";
import { LongTable } from "./LongTable";
import { sumOf } from "./parts";
import table from "./Table.module.css";

function Fate({ skill: { tokens, after_compaction: kept } }: { skill: UsedSkill }) {
  const t = useT();
  const format = useTokens();
  if (kept === null) return <span>{t("context-fate-unknown")}</span>;
  if (kept >= tokens) return <span data-tone="success">{t("context-fate-whole")}</span>;
  if (kept === 0) return <span data-tone="danger">{t("context-fate-dropped")}</span>;
  return <span data-tone="warning">{t("context-fate-cut", { kept: format.number(kept) })}</span>;
}

/** Each body starts where the one before it ends. What compaction takes away is hatched. */
function Pile({ picture: { conversation, compaction } }: { picture: ContextPicture }) {
  const t = useT();
  const format = useTokens();
  const total = sumOf(conversation);
  const isKnown = conversation.every(({ after_compaction }) => after_compaction !== null);
  const kept = conversation.reduce((sum, skill) => sum + (skill.after_compaction ?? 0), 0);
  const percent = (part: number, whole: number) => `${(100 * part) / (whole || 1)}%`;
  return (
    <section aria-label={t("context-pile")} className={styles.pile}>
      <header>
        <h2>{t("context-pile-total", { amount: format.amount(total) })}</h2>
        {isKnown && t("context-pile-kept", { amount: format.amount(kept) })}
      </header>
      <ol data-part="bodies">
        {conversation.map((skill, index) => (
          <li key={skill.path}>
            <small>{index + 1}</small>
            <span title={skill.name}>{skill.name}</span>
            <b>{format.number(skill.tokens)}</b>
            <div>
              <div
                className={styles.body}
                style={{
                  marginLeft: percent(sumOf(conversation.slice(0, index)), total),
                  width: percent(skill.tokens, total),
                }}
              >
                <div
                  style={{ width: percent(skill.after_compaction ?? skill.tokens, skill.tokens) }}
                />
              </div>
            </div>
            <Fate skill={skill} />
          </li>
        ))}
      </ol>
      <p>
        <NoteText note={compaction} />
      </p>
    </section>
  );
}

export function Conversation({ picture }: { picture: ContextPicture }) {
  const t = useT();
  const format = useTokens();
  const used = useExperiment((experiment) => experiment.used);
  return (
    <div className={styles.conversation}>
      <div className={table.pane}>
        <LongTable
          label={t("overview-skills")}
          head={
            <>
              <th>{t("context-column-used")}</th>
              <th data-column="use">{t("context-column-use")}</th>
            </>
          }
          rows={picture.items.filter(({ kind }) => kind === "skill")}
          cells={({ path, name, on_use }) => (
            <>
              <td title={path}>
                <Checkbox
                  label={name}
                  checked={used.includes(path)}
                  onChange={(isUsed) => setUsed(path, isUsed)}
                />
              </td>
              <td data-column="use">{format.number(on_use)}</td>
            </>
          )}
        />
      </div>
      {picture.conversation.length > 0 ? (
        <Pile picture={picture} />
      ) : (
        <EmptyState icon={MessagesSquare} title={t("context-pile-empty")}>
          {t("context-pile-empty-hint")}
        </EmptyState>
      )}
    </div>
  );
}
