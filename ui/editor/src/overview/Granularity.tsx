import { ArrowRight, CircleCheck, Combine, Lightbulb, Split } from "lucide-react";
import type { Grain, Miscut } from "../api/types.gen";
import { Badge, Banner, Button, Disclosure, Section } from "../design";
import { useT } from "../i18n";
import { openDocument, showFinding, useLibrary, useReply } from "../state";
import styles from "./Granularity.module.css";
import { useShowMore } from "./useShowMore";

const GRAINS = {
  too_fine: { tone: "accent", icon: Combine, label: "granularity-too-fine" },
  too_coarse: { tone: "warning", icon: Split, label: "granularity-too-coarse" },
} as const satisfies Record<Grain, unknown>;

function MiscutRow({ miscut, defaultOpen }: { miscut: Miscut; defaultOpen: boolean }) {
  const t = useT();
  const { label, ...look } = GRAINS[miscut.grain];
  return (
    <Disclosure
      defaultOpen={defaultOpen}
      className={styles.miscut}
      title={<span className={styles.title}>{t(miscut.title)}</span>}
      aside={<Badge {...look}>{t(label)}</Badge>}
    >
      <ul className={styles.tools} aria-label={t("findings-tools")}>
        {miscut.tools.map(({ name, path }, index) => (
          <li key={path}>
            {miscut.in_order && index > 0 && <ArrowRight size={14} />}
            <Button size="sm" onClick={() => openDocument(path)}>
              <code>{name}</code>
            </Button>
          </li>
        ))}
      </ul>
      <div className={styles.columns}>
        <div className={styles.evidence}>
          <h3>{t("findings-evidence")}</h3>
          <ul>
            {miscut.evidence.map((evidence, index) => (
              <li key={index}>
                <button type="button" onClick={() => showFinding(evidence)}>
                  {t(evidence.message)}
                </button>
              </li>
            ))}
          </ul>
        </div>
        <div className={styles.suggestion}>
          <h3>
            <Lightbulb size={14} />
            {t("findings-suggestion")}
          </h3>
          <p>{t(miscut.suggestion)}</p>
        </div>
      </div>
    </Disclosure>
  );
}

export function Granularity() {
  const t = useT();
  const { reply, error } = useReply("granularity", {}, useLibrary());
  const { shown, more } = useShowMore(reply?.miscuts ?? [], 8);
  if (error) return <Banner tone="danger">{t(error)}</Banner>;
  if (!reply || reply.tools === 0) return null;
  return (
    <Section title={t("findings-granularity")} description={t("findings-granularity-aim")}>
      {shown.length === 0 ? (
        <Banner tone="success" icon={CircleCheck}>
          {t("granularity-clean", { count: reply.tools })}
        </Banner>
      ) : (
        <div className={styles.card}>
          {shown.map((miscut, index) => (
            <MiscutRow
              key={`${miscut.kind} ${miscut.tools.map(({ path }) => path)}`}
              miscut={miscut}
              defaultOpen={index === 0}
            />
          ))}
          {more}
        </div>
      )}
    </Section>
  );
}
