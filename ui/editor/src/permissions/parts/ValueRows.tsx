import type { JsonValue } from "../../api/types.gen";
import { isGroup, type JsonGroup, textOf, unusedName } from "../../contract/json";
import { AddButton, RemoveButton } from "../../contract/parts/buttons";
import layout from "../../contract/parts/layout.module.css";
import { type Change, CommitInput, TextInput, toast, useLocalValue } from "../../design";
import { useT } from "../../i18n";

interface RowsProps<T> {
  /** As it is written, which may be anything. */
  value: JsonValue | undefined;
  onChange: Change<T>;
  addLabel: string;
}

/** A program's arguments, in which order and repeats count. */
export function ArgumentRows({ addLabel, ...props }: RowsProps<JsonValue[]>) {
  const t = useT();
  const written = Array.isArray(props.value) ? props.value : [];
  const { value: items, change } = useLocalValue(written, props.onChange);

  async function add() {
    change([...items, ""]);
    return true;
  }

  return (
    <div data-rows className={layout.stack}>
      {items.map((item, index) => {
        const name = t("permissions-argument", { number: index + 1 });
        return (
          <div key={index} data-row className={layout.row}>
            <TextInput
              mono
              aria-label={name}
              value={textOf(item)}
              onChange={(text) => change(items.with(index, text))}
            />
            <RemoveButton name={name} onRemove={() => change(items.toSpliced(index, 1))} />
          </div>
        );
      })}
      <div className={layout.outdented}>
        <AddButton onAdd={add}>{addLabel}</AddButton>
      </div>
    </div>
  );
}

/** Named texts, such as headers. A value that is a list or a group is shown, and kept. */
export function PairRows({
  addLabel,
  newName,
  ...props
}: RowsProps<JsonGroup> & { newName: string }) {
  const t = useT();
  const written = isGroup(props.value) ? props.value : {};
  const { value: group, change } = useLocalValue(written, props.onChange);
  const pairs = Object.entries(group);
  const names = Object.keys(group);

  function rename(index: number, name: string, value: JsonValue) {
    if (name === "" || name === names[index]) return;
    if (names.includes(name))
      toast({ tone: "danger", title: t("permissions-name-taken", { name }) });
    else change(Object.fromEntries(pairs.with(index, [name, value])));
  }

  async function add() {
    change({ ...group, [unusedName(newName, names)]: "" });
    return true;
  }

  return (
    <div data-rows className={layout.stack}>
      {pairs.map(([name, value], index) => (
        <div key={index} data-row className={layout.row}>
          <CommitInput
            mono
            aria-label={t("contract-name-of", { name })}
            value={name}
            className={layout.medium}
            onCommit={(to) => rename(index, to.trim(), value)}
          />
          <TextInput
            mono
            aria-label={t("permissions-value-of", { name })}
            value={textOf(value)}
            disabled={typeof value === "object" && value !== null}
            className={layout.fill}
            onChange={(text) => change({ ...group, [name]: text })}
          />
          <RemoveButton
            name={name}
            onRemove={() => change(Object.fromEntries(pairs.toSpliced(index, 1)))}
          />
        </div>
      ))}
      <div className={layout.outdented}>
        <AddButton onAdd={add}>{addLabel}</AddButton>
      </div>
    </div>
  );
}
