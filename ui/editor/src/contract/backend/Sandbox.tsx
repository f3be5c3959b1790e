import { Ban, ShieldCheck } from "lucide-react";
import { Badge, ChipList, Section, Switch } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import { LabelledPart, Part } from "../findings/Part";
import layout from "../parts/layout.module.css";
import type { Place } from "../place";
import styles from "./backend.module.css";

const LISTS = ["read", "write", "env"];

/** What a command's sandbox forbids, and what the contract grants all the same. */
export function Sandbox({ place }: { place: Place }) {
  const t = useT();
  const { disabled } = useChoices();
  const network = place.get("network");
  return (
    <Section
      title={t("sandbox-title")}
      description={t("sandbox-guide")}
      actions={
        <Badge tone="info" icon={ShieldCheck}>
          {t("sandbox-own")}
        </Badge>
      }
    >
      <Part at={place.at} className={styles.forbidden}>
        <h3>{t("sandbox-forbids")}</h3>
        <ul>
          {[...LISTS, "network"].map((key) => (
            <li key={key}>
              <Ban size={13} />
              {t(`sandbox-forbids-${key}`)}
            </li>
          ))}
        </ul>
      </Part>
      <div className={styles.grants}>
        {LISTS.map((key) => {
          const list = place.get(key);
          return (
            <LabelledPart
              key={key}
              at={list.at}
              label={t(`sandbox-${key}`)}
              hint={t(`sandbox-${key}-hint`)}
            >
              <ChipList
                mono
                values={list.texts()}
                placeholder={list.present ? undefined : t("condition-enter-values")}
                onChange={list.setTexts}
              />
            </LabelledPart>
          );
        })}
        <LabelledPart at={network.at} label={t("sandbox-network")} hint={t("sandbox-network-hint")}>
          <Switch
            checked={network.value === true}
            disabled={disabled}
            className={layout.actions}
            onChange={(allowed) => network.setOrClear(allowed || null)}
          />
        </LabelledPart>
      </div>
    </Section>
  );
}
