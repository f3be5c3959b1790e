import type { Bound, SchemaView, ValueKind } from "../../api/types.gen";
import { ChipList, Field, NumberInput, Select, TextInput } from "../../design";
import { type Translator, useT } from "../../i18n";
import { LabelledPart } from "../findings/Part";
import { textOf } from "../json";
import { Place } from "../place";
import { LiteralInput } from "../values/LiteralInput";
import { typedValue } from "../values/typedValue";
import { changeSchema, keywordOf } from "./changeSchema";
import { KindSelect } from "./KindSelect";
import styles from "./schema.module.css";

const FORMATS = ["date", "date-time", "time", "email", "uri", "uuid"];
const BOUNDS: Bound[] = ["minimum", "maximum"];

/** What the bounds of each kind measure. */
const MEASURES: Partial<Record<ValueKind, string>> = {
  text: "length",
  integer: "value",
  number: "value",
  list: "items",
};

function formatName(format: string, t: Translator): string {
  return FORMATS.includes(format) ? t(`schema-format-${format}`) : format;
}

/** A folded row's details, in a line. */
export function summaryOf(schema: SchemaView, t: Translator): string {
  const { kind, item, format, pattern, choices } = schema;
  const bounds = BOUNDS.map((bound) => {
    const count = schema[bound];
    return count !== null && t(`schema-summary-${bound}-${MEASURES[kind]}`, { count });
  });
  return [
    kind === "object" && t("value-fields", { count: schema.fields.length }),
    item && t("schema-summary-item", { kind: t(`schema-kind-${item.kind}`) }),
    item && item.kind !== "object" && summaryOf(item, t),
    choices.map(textOf).join(" / "),
    format && formatName(format, t),
    pattern && t("schema-summary-pattern", { pattern }),
    ...bounds,
    schema.default !== null && t("schema-summary-default", { value: textOf(schema.default) }),
    schema.source !== null && t("schema-summary-source"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The controls that suit a schema's kind. */
export function Constraints({ schema, isItem }: { schema: SchemaView; isItem: boolean }) {
  const t = useT();
  const { kind, at } = schema;
  const measure = MEASURES[kind];
  const format = keywordOf(schema, "format");
  const pattern = keywordOf(schema, "pattern");
  const fallback = keywordOf(schema, "default");
  const choices = new Place([...at, "enum"], schema.choices);
  return (
    <>
      {isItem && (
        <Field label={t("schema-each-item")}>
          <KindSelect schema={schema} />
        </Field>
      )}
      {kind === "choice" && (
        <LabelledPart at={choices.at} label={t("schema-choices")} className={styles.wide}>
          <ChipList
            values={choices.texts()}
            placeholder={t("schema-choices-placeholder")}
            onChange={(texts) => choices.set(texts.map((text) => typedValue(text, schema)))}
          />
        </LabelledPart>
      )}
      {kind === "text" && (
        <>
          <LabelledPart at={format.at} label={t("schema-format")}>
            <Select
              value={format.text}
              options={[
                { value: "", label: t("schema-format-none") },
                ...FORMATS.map((value) => ({ value, label: formatName(value, t) })),
              ]}
              onChange={format.setOrRemove}
            />
          </LabelledPart>
          <LabelledPart at={pattern.at} label={t("schema-pattern")} className={styles.wide}>
            <TextInput
              mono
              value={pattern.text}
              placeholder={t("schema-pattern-placeholder")}
              onChange={pattern.setOrRemove}
            />
          </LabelledPart>
        </>
      )}
      {measure &&
        BOUNDS.map((bound) => (
          <Field key={bound} label={t(`schema-${bound}-${measure}`)}>
            <NumberInput
              integer={measure !== "value"}
              min={measure === "value" ? undefined : 0}
              value={schema[bound]}
              onChange={(value) => changeSchema(at, { op: "set_bound", bound, value })}
            />
          </Field>
        ))}
      {!isItem && (fallback.present || (kind !== "object" && kind !== "list")) && (
        <LabelledPart at={fallback.at} label={t("schema-default")}>
          <LiteralInput
            optional
            shape={schema}
            value={schema.default ?? undefined}
            onChange={(value) => (value === undefined ? fallback.remove() : fallback.set(value))}
          />
        </LabelledPart>
      )}
    </>
  );
}
