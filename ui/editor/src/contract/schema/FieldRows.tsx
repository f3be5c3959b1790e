import { useState } from "react";
import type { FieldPath, Parameter, SchemaView } from "../../api/types.gen";
import { Checkbox, CommitInput, ReorderList, TextArea } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import { Notes } from "../findings/Part";
import { fieldKey } from "../findings/placement";
import { useUnfolded } from "../findings/reveal";
import { AddButton, FoldButton, RemoveButton } from "../parts/buttons";
import { memoByValue, useRowKeys } from "../parts/hooks";
import { Constraints, summaryOf } from "./Constraints";
import { changeSchema, keywordOf } from "./changeSchema";
import { KindSelect } from "./KindSelect";
import { SchemaSource } from "./SchemaSource";
import styles from "./schema.module.css";
import { useRowsSoFar } from "./useRowsSoFar";

interface SchemaProps {
  schema: SchemaView;
  /** Of the field that it describes, for the names of controls. */
  path: string;
}

/** A table with more rows than this, at every depth together, starts with its groups folded. */
const MANY_ROWS = 60;

function rowsIn({ fields, item }: SchemaView): number {
  return fields.reduce((sum, { schema }) => sum + 1 + rowsIn(schema), item ? rowsIn(item) : 0);
}

/** An object's fields. */
export function FieldRows({ schema, path }: SchemaProps) {
  const { at, fields } = schema;
  const isCrowded = rowsIn(schema) > MANY_ROWS;
  const keys = useRowKeys(fields.map(({ name }) => name));
  const rows = useRowsSoFar(fields);
  const pathOf = ({ name }: Parameter) => (path ? `${path}.${name}` : name);
  return (
    <ReorderList
      items={rows}
      itemKey={(_, index) => keys[index] ?? index}
      itemLabel={pathOf}
      onMove={(from, to) => changeSchema(at, { op: "move_field", from, to })}
    >
      {(field, handle) => (
        <div data-row className={styles.item}>
          {handle}
          <FieldRow owner={at} field={field} path={pathOf(field)} isCrowded={isCrowded} />
        </div>
      )}
    </ReorderList>
  );
}

interface FieldRowProps {
  owner: FieldPath;
  field: Parameter;
  path: string;
}

const FieldRow = memoByValue(function FieldRow(props: FieldRowProps & { isCrowded: boolean }) {
  const t = useT();
  const { owner, field, path, isCrowded } = props;
  const { name, schema } = field;
  const [open, setOpen] = useUnfolded(schema.at, schema.kind === "object" && !isCrowded);
  // These kinds are nothing until their details are filled in.
  const [kind, setKind] = useState(schema.kind);
  if (kind !== schema.kind) {
    setKind(schema.kind);
    if (["choice", "list", "object"].includes(schema.kind)) setOpen(true);
  }
  const summary = summaryOf(schema, t);
  return (
    <fieldset aria-label={path} data-field={fieldKey(schema.at)} className={styles.field}>
      <div className={styles.cells}>
        <FoldButton name={path} open={open} onChange={setOpen} />
        <CommitInput
          mono
          quiet
          aria-label={t("contract-name-of", { name: path })}
          value={name}
          onCommit={(to) => changeSchema(owner, { op: "rename_field", from: name, to })}
        />
        <KindSelect quiet schema={schema} aria-label={t("schema-kind-of", { name: path })} />
        <Required owner={owner} field={field} path={path} />
        <div data-field={fieldKey([...schema.at, "description"])}>
          <TextArea
            quiet
            minRows={1}
            aria-label={t("schema-description-of", { name: path })}
            placeholder={t("schema-description-placeholder")}
            value={schema.description}
            onChange={keywordOf(schema, "description").setOrRemove}
          />
          {!open && summary && <p className={styles.summary}>{summary}</p>}
        </div>
        <RemoveButton
          name={path}
          onRemove={() => changeSchema(owner, { op: "remove_field", name })}
        />
      </div>
      <Notes at={schema.at} className={styles.notes} />
      {(open || !isCrowded) && <SchemaInside schema={schema} path={path} folded={!open} />}
    </fieldset>
  );
});

function Required({ owner, field: { name, required }, path }: FieldRowProps) {
  const t = useT();
  return (
    <Checkbox
      aria-label={t("schema-is-required", { name: path })}
      checked={required}
      disabled={useChoices().disabled}
      className={styles.required}
      onChange={(next) => changeSchema(owner, { op: "set_required", name, required: next })}
    />
  );
}

/** What lies under a row: its details and its fields. A list shows its items' fields even folded. */
export function SchemaInside({ schema, path, folded }: SchemaProps & { folded?: boolean }) {
  const t = useT();
  const levels = [schema];
  for (let item = schema.item; item; item = item.item) levels.push(item);
  const innermost = levels.at(-1) ?? schema;
  return (
    <>
      {!folded && (
        <div className={styles.details}>
          {levels.map((level, depth) => (
            <div key={depth} className={styles.level}>
              <Constraints schema={level} isItem={depth > 0} />
              <SchemaSource schema={level} />
            </div>
          ))}
        </div>
      )}
      {innermost.kind === "object" && !(folded && innermost === schema) && (
        <div data-rows className={styles.children}>
          <FieldRows schema={innermost} path={path} />
          <AddButton
            className={styles.addChild}
            onAdd={() => changeSchema(innermost.at, { op: "add_field", name: "field" })}
          >
            {path ? t("schema-add-field-to", { name: path }) : t("contract-add-field")}
          </AddButton>
        </div>
      )}
    </>
  );
}
