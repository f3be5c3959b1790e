import type { LabField } from "../../api/types.gen";
import { Checkbox, useLocalValue } from "../../design";
import { useT } from "../../i18n";
import { useTokens } from "../../shared";
import { useChoices } from "../choices";
import { LabelledPart } from "../findings/Part";
import { memoByValue } from "../parts/hooks";
import type { Place } from "../place";
import styles from "./lab.module.css";
import { isInside, isTicked, tick, untick } from "./ticking";

interface KeptFieldsProps {
  place: Place;
  /** Undefined until the engine has answered. */
  fields?: LabField[];
  hasMore: boolean;
}

/** The result's fields as a tree, each with its tick and its share of the tokens. */
export const KeptFields = memoByValue(function KeptFields(props: KeptFieldsProps) {
  const { place, fields = [], hasMore } = props;
  const t = useT();
  const { disabled } = useChoices();
  const { value: kept, change } = useLocalValue(place.texts(), place.setTexts);
  const isMeasured = fields.some(({ tokens }) => tokens !== null);
  const hint = kept.length > 0 ? t("contract-keep-some") : t("contract-keep-all");
  return (
    <LabelledPart
      at={place.at}
      label={t("contract-keep")}
      aside={isMeasured && t("lab-share-heading")}
      hint={props.fields?.length === 0 ? t("contract-keep-nothing-known") : hint}
    >
      {fields.length > 0 && (
        <fieldset aria-label={t("contract-keep")} className={styles.box}>
          {fields.map((field) => {
            const { path, name, depth, items } = field;
            const ticked = isTicked(kept, path);
            const mixed = !ticked && kept.some((one) => isInside(one, path));
            const isDropped = kept.length > 0 && !ticked && !mixed;
            return (
              <div key={path} data-path={path} data-dropped={isDropped} className={styles.field}>
                <div className={styles.name} style={{ paddingLeft: depth * 22 }}>
                  <Checkbox
                    label={
                      <code>
                        <span className="visually-hidden">{path.slice(0, -name.length)}</span>
                        {name}
                      </code>
                    }
                    checked={ticked}
                    mixed={mixed}
                    disabled={disabled}
                    onChange={(keep) =>
                      change(keep ? tick(kept, path) : untick(kept, path, fields))
                    }
                  />
                  {items !== null && (
                    <small>{t("lab-items", { count: Math.round(items * 10) / 10 })}</small>
                  )}
                </div>
                {isMeasured && <Share field={field} />}
              </div>
            );
          })}
          {hasMore && <p className={styles.more}>{t("lab-more-fields")}</p>}
        </fieldset>
      )}
    </LabelledPart>
  );
});

function Share({ field: { tokens, share } }: { field: LabField }) {
  const t = useT();
  const count = useTokens().number;
  if (tokens === null) return <small>{t("lab-not-seen")}</small>;
  const percent = t.number(Math.max(share, 0.01), { style: "percent" });
  return (
    <>
      <span className={styles.bar}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <span className={styles.tokens}>{count(tokens)}</span>
      <span className={styles.percent}>{share < 0.01 ? `<${percent}` : percent}</span>
    </>
  );
}
