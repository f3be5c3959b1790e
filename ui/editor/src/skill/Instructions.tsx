import type { Document, Item, SkillView } from "../api/types.gen";
import { CommitInput, Field, TextArea } from "../design";
import { useT } from "../i18n";
import { showLevel } from "../inspector/level";
import { FindingsAt } from "../shared";
import { change, edit, openDialog } from "../state";
import { Connections } from "./Connections";
import styles from "./Instructions.module.css";
import { MarkdownEditor } from "./markdown/MarkdownEditor";
import { lineInBody, type Place, useFocusOn } from "./place";
import { useDiagnostics } from "./useDiagnostics";

const DESCRIPTION_LIMIT = 1024;

interface InstructionsProps {
  document: Document;
  item: Item;
  skill: SkillView;
  place: Place;
}

/** What every skill has: a name, a description and a body. */
export function Instructions({ document, item, skill, place }: InstructionsProps) {
  const t = useT();
  const head = useFocusOn(place);
  const diagnostics = useDiagnostics(document.findings, ({ field, line }) =>
    field[0] === "body" ? lineInBody(line, skill) : null,
  );
  const description = skill.texts.description ?? "";
  const length = [...description.trim()].length;
  const isTooLong = length > DESCRIPTION_LIMIT;

  return (
    <div className={styles.instructions}>
      <div ref={head} className={styles.head} onFocusCapture={() => showLevel("start")}>
        <Field
          data-keys="name"
          label={t("skill-name")}
          hint={t("skill-name-hint")}
          findings={<FindingsAt field={["name"]} />}
        >
          <CommitInput
            mono
            value={item.name}
            disabled={!skill.editable}
            onCommit={(name) => openDialog({ kind: "rename", path: item.path, name })}
          />
        </Field>
        <Field
          data-keys="description"
          label={t("skill-description")}
          hint={t("skill-description-hint")}
          invalid={isTooLong}
          findings={<FindingsAt field={["description"]} />}
          aside={
            <span data-tone={isTooLong ? "danger" : undefined} className={styles.length}>
              {t("skill-description-length", { length, limit: DESCRIPTION_LIMIT })}
            </span>
          }
        >
          <TextArea
            className={styles.description}
            value={description}
            disabled={!skill.editable}
            placeholder={t("skill-description-example")}
            onChange={(value) => edit({ op: "set", at: ["description"], value })}
          />
        </Field>
      </div>
      <div className={styles.body} onFocusCapture={() => showLevel("use")}>
        <MarkdownEditor
          label={t("skill-instructions")}
          placeholder={t("skill-body-placeholder")}
          value={skill.body}
          html={skill.html}
          onChange={document.read_only ? undefined : (text) => change({ kind: "body", text })}
          {...{ diagnostics, place, skill }}
          ownPaths={[item.path]}
        />
      </div>
      <Connections path={item.path} skill={skill} />
    </div>
  );
}
