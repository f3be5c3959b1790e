import type { Item, ScenarioItem } from "../api/types.gen";
import type { Translator } from "../i18n";

/** What a row can open. Only an `Item` has a `kind`. */
export type Listed = Item | ScenarioItem;

export type Row =
  | { key: string; level: number; item: Listed }
  | { key: string; level: number; title: string; count: number; open: boolean };

/** Every word must be somewhere in the texts, so "hold seat" finds hold_seat. */
export function matchesQuery(query: string, ...texts: string[]): boolean {
  const all = texts.join("\n").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

/** Tools, and skills by scope, leaving out what is empty. */
export function sectionsOf(t: Translator, all: Item[]) {
  const keyOf = ({ kind, scope }: Item) => (kind === "tool" ? "tools" : `skills-${scope}`);
  return ["tools", "skills-project", "skills-personal"]
    .map((key) => ({
      key,
      title: t(`library-${key}`),
      items: all.filter((item) => keyOf(item) === key),
    }))
    .filter(({ items }) => items.length > 0);
}

/** The library as the flat list that is drawn, with a branch for each section and group. */
export function libraryRows(
  t: Translator,
  all: Item[],
  scenarios: ScenarioItem[],
  folded: ReadonlySet<string>,
): Row[] {
  const leaves = (items: Listed[], level: number): Row[] =>
    items.map((item) => ({ key: item.path, level, item }));

  function branch(key: string, title: string, level: number, count: number, below: Row[]): Row[] {
    const open = !folded.has(key);
    return [{ key, level, title, count, open }, ...(open ? below : [])];
  }

  const sections = sectionsOf(t, all).flatMap(({ key, title, items }) => {
    const inGroup = (name: string | null) => items.filter(({ group }) => group === name);
    const groups = [...new Set(items.flatMap(({ group }) => group ?? []))].sort();
    return branch(`:${key}`, title, 1, items.length, [
      ...leaves(inGroup(null), 2),
      ...groups.flatMap((name) => {
        const members = inGroup(name);
        return branch(`:${key}:${name}`, name, 2, members.length, leaves(members, 3));
      }),
    ]);
  });
  if (scenarios.length === 0) return sections;
  const title = t("library-scenarios");
  return [...sections, ...branch(":scenarios", title, 1, scenarios.length, leaves(scenarios, 2))];
}
