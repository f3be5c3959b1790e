import { ArrowDown, ArrowUp, Search } from "lucide-react";
import { useMemo, useState } from "react";
import type { ContextItem, ContextPicture, Listed } from "../api/types.gen";
import { Badge, TextInput } from "../design";
import { useT } from "../i18n";
import { NoteText } from "../inspector/Notes";
import { matchesQuery } from "../library/rows";
import { ItemIcon, useTokens } from "../shared";
import { openDocument } from "../state";
import { LongTable } from "./LongTable";
import { GroupSwitches, ItemSwitches } from "./Switches";
import styles from "./Table.module.css";

const LOSS: Listed[] = ["full", "cut", "name_only", "hidden"];

/** By the cost with no switch thrown, so that a row stays under the hand that throws one. */
const ORDERS = {
  name: (a, b) => a.name.localeCompare(b.name),
  start: (a, b) => a.at_start_before - b.at_start_before,
  use: (a, b) => a.on_use - b.on_use,
  listed: (a, b) => LOSS.indexOf(a.listed) - LOSS.indexOf(b.listed),
} satisfies Record<string, (a: ContextItem, b: ContextItem) => number>;

type Column = keyof typeof ORDERS;
const COLUMNS: Column[] = ["name", "start", "use", "listed"];

function Cells({ item, largest }: { item: ContextItem; largest: number }) {
  const t = useT();
  const format = useTokens();
  const { kind, listed, why, at_start: atStart } = item;
  const change = atStart - item.at_start_before;
  const isDeferred = kind === "tool" && listed === "name_only";
  return (
    <>
      <td>
        <button
          type="button"
          title={item.path}
          className={styles.name}
          onClick={() => openDocument(item.path)}
        >
          <ItemIcon kind={kind} />
          <span>{item.name}</span>
        </button>
      </td>
      <td>
        <div data-part={kind === "tool" ? "tools" : "listing"} className={styles.amount}>
          <span>{format.number(atStart)}</span>
          <div>{atStart > 0 && <div style={{ width: `${(100 * atStart) / largest}%` }} />}</div>
          {change !== 0 && (
            <Badge tone={change < 0 ? "success" : "warning"}>{format.signed(change)}</Badge>
          )}
        </div>
      </td>
      <td data-column="use">{format.number(item.on_use)}</td>
      <td>
        <div title={why ? t(why.message) : undefined} className={styles.listed}>
          <Badge tone={listed === "full" || isDeferred ? "neutral" : "warning"}>
            {t(`context-listed-${listed}`)}
          </Badge>
          {why && !isDeferred && <NoteText note={why} />}
        </div>
      </td>
      <td>
        <ItemSwitches item={item} />
      </td>
    </>
  );
}

export function ItemTable({ picture }: { picture: ContextPicture }) {
  const t = useT();
  const { items } = picture;
  const [query, setQuery] = useState("");
  const [sort, setSort] = useState({ column: "start" as Column, ascending: false });
  const rows = useMemo(
    () =>
      items
        .filter(({ name, group }) => matchesQuery(query, name, group ?? ""))
        .sort((a, b) => ORDERS[sort.column](a, b) * (sort.ascending ? 1 : -1)),
    [items, query, sort],
  );
  const largest = items.reduce((most, { at_start }) => Math.max(most, at_start), 1);
  const Arrow = sort.ascending ? ArrowUp : ArrowDown;
  const direction = sort.ascending ? "ascending" : "descending";

  function sortBy(column: Column) {
    setSort({ column, ascending: column === sort.column ? !sort.ascending : column === "name" });
  }

  const head = (
    <>
      {COLUMNS.map((column) => (
        <th
          key={column}
          data-column={column}
          aria-sort={column === sort.column ? direction : undefined}
        >
          <button type="button" onClick={() => sortBy(column)}>
            {t(`context-column-${column}`)}
            {column === sort.column && <Arrow size={12} />}
          </button>
        </th>
      ))}
      <th data-column="switches">{t("context-column-switches")}</th>
    </>
  );
  return (
    <div className={styles.pane}>
      <div data-own-undo className={styles.tools}>
        <TextInput
          icon={Search}
          aria-label={t("context-filter")}
          placeholder={t("context-filter")}
          className={styles.filter}
          value={query}
          onChange={setQuery}
        />
        {rows.length === 0 && <p>{t("ui-no-matches")}</p>}
        <GroupSwitches picture={picture} />
      </div>
      <LongTable
        label={t("context-items")}
        head={head}
        rows={rows}
        cells={(item) => <Cells item={item} largest={largest} />}
      />
    </div>
  );
}
