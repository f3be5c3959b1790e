import { Search } from "lucide-react";
import { type KeyboardEvent, useId, useState } from "react";
import { Dialog, isComposing, Kbd } from "../design";
import { useT } from "../i18n";
import { matchesQuery } from "../library/rows";
import { ITEM_ICONS } from "../shared";
import {
  closeDialog,
  nameOf,
  openDocument,
  useLibrary,
  useOpenDocument,
  usePreferences,
} from "../state";
import {
  type Command,
  documentCommands,
  languageCommands,
  newCommands,
  projectCommands,
  SCENARIO_ICON,
  screenCommands,
  themeCommands,
} from "./commands";
import styles from "./Palette.module.css";

/** Before anything is typed, a few items leave room for the commands. */
const ITEMS_SHOWN = { browsing: 5, searching: 50 };

type Entry = Command & { group: string; detail?: string };

function useEntries(query: string): Entry[] {
  const t = useT();
  const { items, scenarios } = useLibrary();
  const document = useOpenDocument();
  const preferences = usePreferences();
  const group = (name: string, commands: Command[]) =>
    commands
      .filter(({ disabled, checked }) => !disabled && !checked)
      .map((command) => ({ ...command, group: name }));
  const places = items.map(({ name, description, kind, path }) => ({
    group: t("palette-items"),
    label: name,
    detail: description,
    icon: ITEM_ICONS[kind],
    onSelect: () => openDocument(path),
  }));
  const commands = [
    ...(document ? group(nameOf(document) ?? document.path, documentCommands(t, document)) : []),
    ...group(t("palette-project"), [
      ...newCommands(t),
      ...screenCommands(t),
      ...projectCommands(t),
    ]),
    ...group(t("shell-theme"), themeCommands(t, preferences)),
    ...group(t("shell-language"), languageCommands(t, preferences)),
  ];
  const named = places.filter(({ label }) => matchesQuery(query, label));
  const plays = scenarios
    .filter(({ name }) => query && matchesQuery(query, name, t("library-scenarios")))
    .map(({ name, path }) => ({
      group: t("library-scenarios"),
      label: name,
      icon: SCENARIO_ICON,
      onSelect: () => openDocument(path),
    }));
  const described = places
    .filter((place) => !named.includes(place) && matchesQuery(query, place.label, place.detail))
    .map((place) => ({ ...place, group: t("palette-described") }));
  return [
    ...named.slice(0, query ? ITEMS_SHOWN.searching : ITEMS_SHOWN.browsing),
    ...plays.slice(0, ITEMS_SHOWN.searching),
    ...commands.filter(({ label, group }) => matchesQuery(query, label, group)),
    ...described.slice(0, ITEMS_SHOWN.searching),
  ];
}

const scrollTo = (row: HTMLElement | null) => row?.scrollIntoView({ block: "nearest" });

export function Palette() {
  const t = useT();
  const id = useId();
  const [query, setQuery] = useState("");
  const [cursor, setCursor] = useState(0);
  const entries = useEntries(query);

  function run(entry: Entry | undefined) {
    if (!entry) return;
    closeDialog();
    entry.onSelect();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: entries.length - 1, Enter: 0 }[event.key];
    if (step === undefined || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    if (event.key === "Enter") run(entries[cursor]);
    else setCursor((cursor + step) % (entries.length || 1));
  }

  return (
    <Dialog title={t("palette-title")} layout="bare" onClose={closeDialog}>
      <div className={styles.search}>
        <Search />
        <input
          role="combobox"
          aria-expanded
          aria-label={t("palette-title")}
          aria-controls={id}
          aria-activedescendant={`${id}-${cursor}`}
          placeholder={t("palette-placeholder")}
          spellCheck={false}
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setCursor(0);
          }}
          onKeyDown={onKeyDown}
        />
        <Kbd shortcut="escape" />
      </div>
      <div id={id} role="listbox" aria-label={t("palette-title")} className={styles.list}>
        {entries.map((entry, index) => (
          <div key={index} role="presentation">
            {entry.group !== entries[index - 1]?.group && <h3>{entry.group}</h3>}
            <button
              type="button"
              role="option"
              id={`${id}-${index}`}
              ref={index === cursor ? scrollTo : undefined}
              tabIndex={-1}
              aria-label={entry.label}
              aria-selected={index === cursor}
              className={styles.entry}
              onPointerMove={() => setCursor(index)}
              onClick={() => run(entry)}
            >
              {entry.icon && <entry.icon size={15} />}
              <span>{entry.label}</span>
              <small>{entry.detail}</small>
              {entry.shortcut && <Kbd shortcut={entry.shortcut} />}
            </button>
          </div>
        ))}
        {entries.length === 0 && <p className={styles.none}>{t("ui-no-matches")}</p>}
      </div>
    </Dialog>
  );
}
