import { Link2, Unlink2 } from "lucide-react";
import type { JsonValue, SchemaView } from "../api/types.gen";
import { useChoices } from "../contract/choices";
import { fieldOptions } from "../contract/conditions/OperandInput";
import { isGroup, memberOf, textOf } from "../contract/json";
import { AddButton, RemoveButton } from "../contract/parts/buttons";
import layout from "../contract/parts/layout.module.css";
import type { Place } from "../contract/place";
import { LiteralInput } from "../contract/values/LiteralInput";
import { blankOf } from "../contract/values/suggestions";
import { TemplateText } from "../contract/values/TemplateText";
import { FORMAT_EXAMPLES } from "../contract/values/typedValue";
import rows from "../contract/values/ValueForm.module.css";
import { IconButton, Menu, Select } from "../design";
import { useT } from "../i18n";
import { change } from "../state";
import { earlierFields } from "./earlierFields";

interface PartProps {
  place: Place;
  schema: SchemaView;
  /** Names the control, such as "passengers.1.age". */
  path: string;
}

/** A call's input. Unlike in `ValueForm`, any part of it can be taken from an earlier step. */
export function StepInput({ place, schema }: Omit<PartProps, "path">) {
  const t = useT();
  return (
    <fieldset aria-label={t("contract-step-input")} className={rows.form}>
      {schema.fields.length + place.keys().length === 0 && (
        <p className={rows.nothing}>{t("value-no-fields")}</p>
      )}
      <Fields place={place} schema={schema} path="" />
    </fieldset>
  );
}

function Fields({ place, schema, path }: PartProps) {
  const anything: SchemaView = {
    ...schema,
    kind: "any",
    description: "",
    format: null,
    default: null,
    item: null,
    choices: [],
    fields: [],
  };
  const unknown = place
    .keys()
    .filter((name) => !schema.fields.some((field) => field.name === name))
    .map((name) => ({ name, required: false, schema: anything }));
  return [...schema.fields, ...unknown].map((field) => (
    <Entry
      key={field.name}
      {...field}
      place={place.get(field.name)}
      path={path ? `${path}.${field.name}` : field.name}
    />
  ));
}

interface EntryProps extends PartProps {
  name: string;
  required?: boolean;
  /** A list has no gaps, so its items are blanked and not left out. */
  isItem?: boolean;
}

function Entry({ name, required, isItem, ...part }: EntryProps) {
  const t = useT();
  const { place, schema, path } = part;
  const { fields, templates } = useChoices();
  const template = memberOf(templates, place.text);
  const operand = template?.kind === "operand" ? template.operand : undefined;
  const taken = operand?.kind === "field" ? operand.field : undefined;
  const isNested = schema.fields.length > 0 && (!place.present || isGroup(place.value));
  const item = !place.present || Array.isArray(place.value) ? schema.item : null;

  function put(value?: JsonValue) {
    if (value !== undefined) return place.set(value);
    return isItem ? place.set(blankOf(schema)) : place.remove();
  }

  function take(field: string) {
    const template = { kind: "operand", operand: { kind: "field", field } } as const;
    return change({ kind: "template", at: place.at, template });
  }

  function control() {
    if (taken)
      return (
        <Select
          mono
          aria-label={path}
          value={taken}
          options={fieldOptions(fields)}
          onChange={take}
        />
      );
    if (isNested) return null;
    if (item) {
      return (
        <AddButton
          aria-label={t("value-add-item-to", { name: path })}
          onAdd={() => place.insert(blankOf(item))}
        >
          {t("value-add-item")}
        </AddButton>
      );
    }
    if (typeof place.value === "string" && /\{\{.+\}\}/.test(place.value)) {
      return <TemplateText aria-label={path} value={place.text} onChange={place.set} />;
    }
    const example = schema.format ? memberOf(FORMAT_EXAMPLES, schema.format) : undefined;
    return (
      <LiteralInput
        lenient
        optional
        aria-label={path}
        shape={schema}
        value={place.value}
        placeholder={textOf(schema.default) || example}
        onChange={put}
      />
    );
  }

  return (
    <>
      <span className={rows.name} title={schema.description || name}>
        <span>{name}</span>
        {required && <abbr title={t("value-required")}>*</abbr>}
      </span>
      <div className={rows.control}>
        {control()}
        {taken && (
          <IconButton
            size="sm"
            icon={Unlink2}
            label={t("scenario-type-value", { name: path })}
            className={layout.small}
            onClick={() => put()}
          />
        )}
        {!taken && fields.length > 0 && (
          <Menu
            align="end"
            items={earlierFields(t, fields, take)}
            trigger={
              <IconButton
                size="sm"
                icon={Link2}
                label={t("scenario-take-value", { name: path })}
                className={layout.small}
              />
            }
          />
        )}
        {isItem && <RemoveButton name={path} onRemove={place.remove} />}
      </div>
      {isNested && (
        <div className={rows.nested}>
          <Fields {...part} />
        </div>
      )}
      {item && place.items().length > 0 && (
        <div className={rows.nested}>
          {place.items().map((one, index) => (
            <Entry
              key={index}
              isItem
              name={String(index + 1)}
              place={one}
              schema={item}
              path={`${path}.${index + 1}`}
            />
          ))}
        </div>
      )}
    </>
  );
}
