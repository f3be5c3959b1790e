import type { SchemaView } from "../../api/types.gen";
import { useT } from "../../i18n";
import { Part } from "../findings/Part";
import { ListEnd } from "../parts/Cards";
import { PasteButton } from "../parts/PasteButton";
import { changeSchema } from "./changeSchema";
import { FieldRows, SchemaInside } from "./FieldRows";
import { SchemaSource } from "./SchemaSource";
import styles from "./schema.module.css";

interface SchemaEditorProps {
  schema: SchemaView;
  addLabel: string;
  invitation: string;
  exampleGuide: string;
}

/** A whole schema as a table of rows. */
export function SchemaEditor({ schema, addLabel, invitation, exampleGuide }: SchemaEditorProps) {
  const t = useT();
  const { at, kind, fields } = schema;
  if (kind !== "object" && kind !== "any") {
    return (
      <Part at={at}>
        <SchemaInside schema={schema} path="" />
      </Part>
    );
  }
  return (
    <Part at={at} data-rows>
      {fields.length > 0 && (
        <div className={styles.table}>
          <div aria-hidden className={styles.heading}>
            <span>{t("schema-name")}</span>
            <span>{t("schema-kind")}</span>
            <span>{t("schema-required")}</span>
            <span>{t("schema-description")}</span>
          </div>
          <FieldRows schema={schema} path="" />
        </div>
      )}
      <ListEnd
        label={addLabel}
        invitation={fields.length === 0 && invitation}
        onAdd={() => changeSchema(at, { op: "add_field", name: "field" })}
      >
        <PasteButton
          label={t("schema-from-example")}
          description={exampleGuide}
          submitLabel={t("schema-add-fields")}
          change={(example) => ({ kind: "schema", at, change: { op: "infer", example } })}
        />
      </ListEnd>
      <SchemaSource schema={schema} />
    </Part>
  );
}
