import type { SchemaView, ToolView } from "../api/types.gen";
import { textOf } from "../contract/json";
import { type Translator, useT } from "../i18n";
import styles from "./ReadableTool.module.css";

/** A tool's definition, laid out for a person. */
export function ReadableTool({ tool }: { tool: ToolView }) {
  const t = useT();
  return (
    <div className={styles.tool}>
      <code>{tool.model_name}</code>
      <p>{tool.model_description}</p>
      <h4>{t("readable-parameters")}</h4>
      {tool.call_input.fields.length === 0 && <p>{t("value-no-fields")}</p>}
      <Parameters schema={tool.call_input} />
    </div>
  );
}

function limitsOf(schema: SchemaView, t: Translator): string[] {
  const { kind, choices, format, pattern, minimum, maximum, item } = schema;
  const own = [
    choices.length > 0 && choices.map(textOf).join(" / "),
    format,
    pattern && t("readable-pattern", { pattern }),
    minimum !== null && t("readable-minimum", { kind, limit: minimum }),
    maximum !== null && t("readable-maximum", { kind, limit: maximum }),
    schema.default !== null && t("readable-default", { value: textOf(schema.default) }),
  ];
  return [...own.filter((limit) => typeof limit === "string"), ...(item ? limitsOf(item, t) : [])];
}

function Parameters({ schema: { fields, item } }: { schema: SchemaView }) {
  const t = useT();
  if (fields.length === 0) return item && <Parameters schema={item} />;
  return (
    <ul>
      {fields.map(({ name, required, schema }) => (
        <li key={name}>
          <div className={styles.head}>
            <code>{name}</code>
            <span>{t("readable-kind", { kind: schema.kind })}</span>
            {required && <span className={styles.required}>{t("value-required")}</span>}
          </div>
          <p>{schema.description}</p>
          <small>{limitsOf(schema, t).join(" · ")}</small>
          <Parameters schema={schema} />
        </li>
      ))}
    </ul>
  );
}
