import { Code, Database, ListTree } from "lucide-react";
import type { Condition } from "../../api/types.gen";
import { type MenuItem, Select, TextArea } from "../../design";
import { useT } from "../../i18n";
import { change } from "../../state";
import { useChoices } from "../choices";
import { sameJson } from "../json";
import { AddMenu, RemoveButton } from "../parts/buttons";
import { useDraft } from "../parts/hooks";
import layout from "../parts/layout.module.css";
import type { Place } from "../place";
import styles from "./conditions.module.css";
import { FieldTest } from "./FieldTest";
import { ListPicker, likelyLookup, Matches } from "./Lookup";
import { asGroup, finished, type Group, rowAbout } from "./model";

interface ConditionEditorProps {
  place: Place;
  condition: Condition | undefined;
  label: string;
  /** Says what having no condition means. */
  emptyText?: string;
  /** Writes that there is no condition. By default its key is removed. */
  onEmpty?: () => Promise<boolean>;
  /** It cannot look into what mocks have recorded. */
  inputOnly?: boolean;
}

/** A condition as rows of pickers. */
export function ConditionEditor({ place, condition, label, ...props }: ConditionEditorProps) {
  const { onEmpty = place.remove, ...rest } = props;
  const [group, setGroup] = useDraft(asGroup(condition), async (next): Promise<boolean> => {
    const written = finished(next);
    // Adding a blank row must not rewrite what someone wrote by hand.
    if (sameJson(written, finished(group))) return true;
    return written ? change({ kind: "condition", at: place.at, condition: written }) : onEmpty();
  });
  return (
    <fieldset aria-label={label}>
      <GroupRows {...rest} group={group} onChange={setGroup} />
    </fieldset>
  );
}

interface GroupProps extends Pick<ConditionEditorProps, "emptyText" | "inputOnly"> {
  group: Group;
  onChange: (group: Group) => unknown;
  nested?: boolean;
}

function GroupRows({ group, onChange, emptyText, inputOnly, nested }: GroupProps) {
  const t = useT();
  const { fields, stateLists } = useChoices();
  const { items, join } = group;
  const add = (item: Condition) => () => onChange({ ...group, items: [...items, item] });

  const lookup = {
    label: t("condition-add-lookup"),
    hint: t("condition-add-lookup-hint"),
    icon: Database,
    onSelect: add({ kind: "lookup", ...likelyLookup(stateLists, fields), found: true }),
  };
  const additions: MenuItem[] = [
    { heading: t(fields.length > 0 ? "condition-about-field" : "condition-no-fields") },
    ...fields.map(({ field, label }) => ({
      label,
      onSelect: add(rowAbout({ kind: "field", field }, fields)),
    })),
    "separator",
    ...(inputOnly ? [] : [lookup]),
    {
      label: t("condition-add-group"),
      icon: ListTree,
      onSelect: add({ kind: "group", join: join === "all" ? "any" : "all", items: [] }),
    },
    { label: t("condition-add-source"), icon: Code, onSelect: add({ kind: "source", source: "" }) },
  ];

  return (
    <div className={layout.stack}>
      {(items.length > 1 || nested) && (
        <Select
          fit
          aria-label={t("condition-join")}
          value={join}
          options={[
            { value: "all", label: t("condition-all") },
            { value: "any", label: t("condition-any") },
          ]}
          onChange={(next) => onChange({ ...group, join: next })}
        />
      )}
      <div
        className={items.length > 1 || nested ? `${layout.stack} ${layout.nested}` : layout.stack}
      >
        {items.map((item, index) => (
          <fieldset
            key={index}
            aria-label={t("condition-number", { number: index + 1 })}
            className={layout.row}
          >
            <div className={styles.sentence}>
              <Row
                item={item}
                inputOnly={inputOnly}
                onChange={(next) => onChange({ ...group, items: items.with(index, next) })}
              />
            </div>
            <RemoveButton
              name={t("condition-number", { number: index + 1 })}
              onRemove={() => onChange({ ...group, items: items.toSpliced(index, 1) })}
            />
          </fieldset>
        ))}
        <div className={items.length > 0 ? layout.row : layout.actions}>
          {items.length === 0 && emptyText && <span>{emptyText}</span>}
          <AddMenu label={t("condition-add")} items={additions} />
        </div>
      </div>
    </div>
  );
}

interface RowProps {
  item: Condition;
  onChange: (item: Condition) => unknown;
  inputOnly?: boolean;
}

function Row({ item, onChange, inputOnly }: RowProps) {
  const t = useT();
  switch (item.kind) {
    case "group":
      return (
        <div className={layout.fill}>
          <GroupRows nested group={item} inputOnly={inputOnly} onChange={onChange} />
        </div>
      );
    case "fixed":
      return (
        <span className={layout.word}>
          {t(item.value ? "condition-always" : "condition-never")}
        </span>
      );
    case "source":
      return (
        <TextArea
          mono
          minRows={1}
          aria-label={t("condition-source")}
          placeholder="input.seats * input.price <= 5000"
          value={item.source}
          onChange={(source) => onChange({ ...item, source })}
        />
      );
    case "lookup":
      return (
        <div className={`${layout.stack} ${layout.fill}`}>
          <div className={layout.row}>
            <ListPicker
              label={t("condition-list")}
              value={item.list}
              onChange={(list) => onChange({ ...item, list })}
            />
            <Select
              fit
              aria-label={t("condition-comparison")}
              value={item.found ? "found" : "missing"}
              options={[
                { value: "found", label: t("condition-found") },
                { value: "missing", label: t("condition-not-found") },
              ]}
              className={styles.verb}
              onChange={(next) => onChange({ ...item, found: next === "found" })}
            />
          </div>
          <Matches
            list={item.list}
            matches={item.matches}
            onChange={(matches) => onChange({ ...item, matches })}
          />
        </div>
      );
    default:
      return <FieldTest test={item} onChange={onChange} />;
  }
}
