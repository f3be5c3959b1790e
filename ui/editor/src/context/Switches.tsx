import { clsx } from "clsx";
import type { ContextItem, ContextPicture } from "../api/types.gen";
import { Checkbox, Select } from "../design";
import { useT } from "../i18n";
import { exposeGroups, type Positions, throwSwitch, useExperiment } from "./experiment";
import styles from "./Table.module.css";

const POSITIONS: { [K in keyof Positions]: Positions[K][] } = {
  listings: ["on", "name-only", "user-invocable-only", "off"],
  scopes: ["project", "personal"],
  loadings: ["up_front", "search"],
};

interface SwitchProps<K extends keyof Positions> {
  kind: K;
  item: ContextItem;
  shown: Positions[K];
}

function ItemSwitch<K extends keyof Positions>({ kind, item, shown }: SwitchProps<K>) {
  const t = useT();
  const thrown = useExperiment(({ switches }) => switches[kind][item.path]);
  return (
    <Select<Positions[K]>
      quiet={!thrown}
      aria-label={t(`context-switch-${kind}`, { name: item.name })}
      className={clsx(styles.switch, thrown && styles.thrown)}
      value={thrown?.to ?? shown}
      options={POSITIONS[kind].map((value) => ({
        value,
        label: t(`context-position-${value}`),
        hint: t(`context-position-${value}-hint`),
      }))}
      onChange={(to) => throwSwitch(kind, item.path, shown, to)}
    />
  );
}

export function ItemSwitches({ item }: { item: ContextItem }) {
  const { listing, scope, loading } = item;
  return (
    <div className={styles.switches}>
      {listing && <ItemSwitch kind="listings" item={item} shown={listing} />}
      {scope && <ItemSwitch kind="scopes" item={item} shown={scope} />}
      {loading && <ItemSwitch kind="loadings" item={item} shown={loading} />}
    </div>
  );
}

export function GroupSwitches({ picture }: { picture: ContextPicture }) {
  const t = useT();
  const { groups, exposed_groups: shown } = picture;
  const exposed = useExperiment((experiment) => experiment.groups?.to ?? shown);
  if (groups.length === 0) return null;
  return (
    <fieldset aria-label={t("context-groups")} className={styles.groups}>
      <span>{t("context-groups")}</span>
      {[...new Set([...groups, ...shown])].map((group) => (
        <Checkbox
          key={group}
          label={group}
          checked={exposed.includes(group)}
          onChange={(isOn) =>
            exposeGroups(shown, isOn ? [...exposed, group] : exposed.filter((one) => one !== group))
          }
        />
      ))}
    </fieldset>
  );
}
