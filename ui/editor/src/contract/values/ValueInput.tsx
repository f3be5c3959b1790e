import type { Template } from "../../api/types.gen";
import { Combobox, TextInput } from "../../design";
import { useT } from "../../i18n";
import { ListPicker, Matches, namedOptions, useListKeys } from "../conditions/Lookup";
import { ANYTHING } from "../conditions/model";
import { OperandValue } from "../conditions/OperandInput";
import layout from "../parts/layout.module.css";
import { FilledNumber } from "../parts/numbers";
import type { Place } from "../place";
import { LiteralInput } from "./LiteralInput";
import { TemplateText } from "./TemplateText";
import type { ValueShape } from "./typedValue";
import type { ValueKindState } from "./valueKind";

interface ValueInputProps {
  place: Place;
  kind: ValueKindState;
  label: string;
  shape?: ValueShape;
  plain?: boolean;
}

/** The control for a value that is neither a group nor a list. */
export function ValueInput(props: ValueInputProps) {
  return (
    <div className={`${layout.row} ${layout.fill}`}>
      <Control {...props} />
    </div>
  );
}

function Control({ place, kind, label, shape, plain }: ValueInputProps) {
  const { template, setTemplate } = kind;
  if (template && template.kind !== "operand") {
    return <ListAndKey lookup={template} onChange={setTemplate} />;
  }
  if (template && kind.value !== "text") {
    return (
      <OperandValue
        label={label}
        traits={ANYTHING}
        operand={template.operand}
        onChange={(operand) => setTemplate({ kind: "operand", operand })}
      />
    );
  }
  if (kind.value === "empty") return null;
  if (kind.value === "boolean" || shape?.choices.includes(place.value ?? null)) {
    return (
      <LiteralInput
        aria-label={label}
        shape={kind.value === "boolean" || !shape ? { kind: "boolean", choices: [] } : shape}
        value={place.value}
        onChange={(value) => place.set(value ?? null)}
      />
    );
  }
  if (kind.value === "number") {
    return <FilledNumber aria-label={label} value={place.number} onChange={place.set} />;
  }
  const Text = plain ? TextInput : TemplateText;
  return <Text aria-label={label} value={place.text} onChange={kind.setText} />;
}

interface LookupProps {
  lookup: Exclude<Template, { kind: "operand" }>;
  onChange: (template: Template) => unknown;
}

function ListAndKey({ lookup, onChange }: LookupProps) {
  const t = useT();
  const keys = useListKeys(lookup.list);
  return (
    <>
      <ListPicker
        label={t("condition-list")}
        value={lookup.list}
        onChange={(list) => onChange({ ...lookup, list })}
      />
      {lookup.kind === "first_match" && (
        <Combobox
          mono
          aria-label={t("value-lookup-key")}
          placeholder={t("value-whole-item")}
          value={lookup.key ?? ""}
          options={namedOptions(keys)}
          className={layout.medium}
          onChange={(key) => onChange({ ...lookup, key: key || null })}
        />
      )}
    </>
  );
}

/** The lines under a look-up, which say what is looked for. */
export function ValueMatches({ kind: { template, setTemplate } }: { kind: ValueKindState }) {
  if (!template || template.kind === "operand") return null;
  return (
    <Matches
      list={template.list}
      matches={template.matches}
      onChange={(matches) => setTemplate({ ...template, matches })}
    />
  );
}
