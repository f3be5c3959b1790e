import { Plus, TriangleAlert } from "lucide-react";
import type { SkillView, Usage } from "../api/types.gen";
import { Tooltip } from "../design";
import { useT } from "../i18n";
import { ItemIcon } from "../shared";
import { openDialog, openDocument } from "../state";
import styles from "./Connections.module.css";

function distinct(usages: Usage[]): Usage[] {
  const firsts = usages.filter(
    ({ kind, name }, index) =>
      usages.findIndex((other) => other.kind === kind && other.name === name) === index,
  );
  return [...firsts.filter(({ path }) => !path), ...firsts.filter(({ path }) => path)];
}

/** The tools and skills that this skill names, and those that name it. */
export function Connections({ path, skill }: { path: string; skill: SkillView }) {
  const t = useT();
  return (
    <footer className={styles.connections}>
      <section aria-label={t("skill-uses")}>
        <h3>{t("skill-uses")}</h3>
        {skill.uses.length === 0 && <span>{t("skill-uses-nothing")}</span>}
        {distinct(skill.uses).map((usage) =>
          usage.path ? (
            <Link key={usage.path} usage={usage} path={usage.path} />
          ) : (
            <Missing key={`${usage.kind} ${usage.name}`} usage={usage} from={path} />
          ),
        )}
      </section>
      {skill.used_by.length > 0 && (
        <section aria-label={t("skill-used-by")}>
          <h3>{t("skill-used-by")}</h3>
          {distinct(skill.used_by).map(
            (usage) =>
              usage.path && (
                <Link key={usage.path} usage={usage} path={usage.path} line={usage.line} />
              ),
          )}
        </section>
      )}
    </footer>
  );
}

function Link({ usage, path, line }: { usage: Usage; path: string; line?: number }) {
  return (
    <span className={styles.chip}>
      <button type="button" onClick={() => openDocument(path, line ? { line } : undefined)}>
        <ItemIcon kind={usage.kind} />
        <code>{usage.name}</code>
      </button>
    </span>
  );
}

function Missing({ usage: { kind, name, line }, from }: { usage: Usage; from: string }) {
  const t = useT();
  return (
    <span className={styles.chip} data-tone="warning">
      <Tooltip side="top" label={t("skill-missing-hint", { name })}>
        <button type="button" onClick={() => openDocument(from, { line })}>
          <TriangleAlert />
          <code>{name}</code>
          {t("skill-missing")}
        </button>
      </Tooltip>
      <button
        type="button"
        aria-label={t("skill-create-named", { name })}
        onClick={() => openDialog({ kind: "new", itemKind: kind, name })}
      >
        <Plus />
        {t("skill-create")}
      </button>
    </span>
  );
}
