import { BookOpen, type LucideIcon, Shield, X, Zap } from "lucide-react";
import type { Mode } from "../api/types.gen";
import { Button, Menu, type MenuItem } from "../design";
import { useT } from "../i18n";
import { FAULTS, faultId, MODES } from "../shared";
import type { Bench } from "./bench";
import styles from "./CallForm.module.css";

/** The menus that set what a call meets: a permission mode, a fault, loaded skills. */
export function CircumstanceMenus({ bench }: { bench: Bench }) {
  const t = useT();
  const modeName = (mode: Mode | null) => t(`simulator-mode-${mode ?? "settings"}`);
  return (
    <>
      <Picker
        icon={Shield}
        word={t("simulator-mode-short")}
        label={t("simulator-mode-is", { mode: modeName(bench.mode) })}
        items={[
          { heading: t("simulator-mode") },
          ...[null, ...MODES].map((mode) => ({
            label: modeName(mode),
            hint: mode ?? undefined,
            checked: mode === bench.mode,
            onSelect: () => bench.set({ mode }),
          })),
        ]}
      />
      <Picker
        icon={Zap}
        word={t("simulator-fault")}
        stays
        items={[
          { heading: t("simulator-fault-heading") },
          ...[null, ...FAULTS].map((fault) => ({
            label: t(fault ? faultId(fault) : "simulator-no-fault"),
            checked: fault === bench.fault,
            onSelect: () => bench.set({ fault }),
          })),
        ]}
      />
      {bench.skillNames.length > 0 && (
        <Picker
          icon={BookOpen}
          label={t("simulator-skills")}
          items={[
            { heading: t("simulator-skills-heading") },
            ...bench.skillNames.map((name) => ({
              label: name,
              checked: bench.skills.includes(name),
              onSelect: () => bench.toggleSkill(name),
            })),
          ]}
        />
      )}
    </>
  );
}

interface PickerProps {
  icon: LucideIcon;
  /** Shown while there is room. */
  word?: string;
  /** Its word is the last to give way. */
  stays?: true;
  label?: string;
  items: MenuItem[];
}

function Picker({ icon, word, stays, label = word, items }: PickerProps) {
  const trigger = (
    <Button variant="ghost" size="sm" icon={icon} aria-label={label} title={label}>
      {word && (
        <span data-stays={stays} className={styles.words}>
          {word}
        </span>
      )}
    </Button>
  );
  return <Menu side="top" trigger={trigger} items={items} />;
}

/** Each circumstance that is set, so that none shapes a call unseen. */
export function CircumstanceChips({ bench }: { bench: Bench }) {
  const t = useT();
  const { mode, fault, skills, set, toggleSkill } = bench;
  if (!mode && !fault && skills.length === 0) return null;
  return (
    <ul aria-label={t("simulator-circumstances")} className={styles.chips}>
      {mode && (
        <Chip
          icon={Shield}
          name={t(`simulator-mode-${mode}`)}
          onRemove={() => set({ mode: null })}
        />
      )}
      {fault && <Chip icon={Zap} name={t(faultId(fault))} onRemove={() => set({ fault: null })} />}
      {skills.map((name) => (
        <Chip key={name} icon={BookOpen} name={name} onRemove={() => toggleSkill(name)} />
      ))}
    </ul>
  );
}

interface ChipProps {
  icon: LucideIcon;
  name: string;
  onRemove: () => void;
}

function Chip({ icon: Icon, name, onRemove }: ChipProps) {
  const t = useT();
  return (
    <li>
      <Icon size={12} />
      <span title={name}>{name}</span>
      <button type="button" aria-label={t("ui-remove-item", { name })} onClick={onRemove}>
        <X size={12} />
      </button>
    </li>
  );
}
