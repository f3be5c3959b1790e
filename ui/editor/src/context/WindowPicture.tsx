import type { ReactNode } from "react";
import type { ContextPicture } from "../api/types.gen";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { type Part, partsOf, sumOf } from "./parts";
import styles from "./WindowPicture.module.css";

const percent = (share: number) => `${100 * share}%`;

/** Parts side by side, each as wide as its share of `scale`, and divided into its items. */
function Band({ parts, scale }: { parts: Part[]; scale: number }) {
  const format = useTokens();
  return parts
    .filter(({ tokens }) => tokens > 0)
    .map(({ id, tokens, slices }) => (
      <div
        key={id}
        data-part={id}
        className={styles.part}
        style={{ width: percent(tokens / scale) }}
      >
        {slices.map((slice, index) => (
          <div
            key={index}
            title={`${slice.name} · ${format.amount(slice.tokens)}`}
            className={styles.slice}
            style={{ flexGrow: slice.tokens }}
          >
            <span>{slice.name}</span>
            <b>{format.number(slice.tokens)}</b>
          </div>
        ))}
      </div>
    ));
}

/** The window to scale, and under it the start-up part magnified. */
export function WindowPicture({ picture, size }: { picture: ContextPicture; size: ReactNode }) {
  const t = useT();
  const format = useTokens();
  const { startup, window } = picture;
  const { atStart, bodies } = partsOf(picture, t);
  const parts = bodies.tokens > 0 ? [...atStart, bodies] : atStart;
  const taken = startup + bodies.tokens;
  const scale = Math.max(window, taken);
  const share = t.number(startup / window, { style: "percent", maximumSignificantDigits: 2 });
  const edge = (100 * startup) / scale;
  return (
    <section aria-label={t("context-picture")} className={styles.picture}>
      <header>
        <p>
          <strong data-testid="startup-count">{format.number(startup)}</strong>{" "}
          {t("context-headline", { share })}
        </p>
        {size}
      </header>
      <div role="img" aria-label={t("overview-share", { share, window })} className={styles.whole}>
        <Band
          parts={parts.map((part) => ({ ...part, slices: part === bodies ? part.slices : [] }))}
          scale={scale}
        />
        {taken > window && (
          <div className={styles.beyond} style={{ left: percent(window / scale) }} />
        )}
      </div>
      <p className={styles.end}>{t("context-whole", { window })}</p>
      {startup > 0 && (
        <>
          <div className={styles.lens}>
            <div style={{ clipPath: `polygon(0 0, max(3px, ${edge}%) 0, 100% 100%, 0 100%)` }} />
            <span>
              {t("context-magnified", { times: Number((scale / startup).toPrecision(2)) })}
            </span>
          </div>
          <div role="img" aria-label={t("overview-startup")} className={styles.magnified}>
            <Band parts={atStart} scale={sumOf(atStart)} />
          </div>
        </>
      )}
      <ul className={styles.legend}>
        {parts.map(({ id, tokens }) => (
          <li key={id} data-part={id}>
            {t(`context-part-${id}`)} <b>{format.number(tokens)}</b>
          </li>
        ))}
        <li data-part="free" data-tone={taken > window ? "danger" : undefined}>
          {t(taken > window ? "context-part-beyond" : "context-part-free")}{" "}
          <b>{format.number(Math.abs(window - taken))}</b>
        </li>
        <li className={styles.caveat}>{t("context-caveat")}</li>
      </ul>
    </section>
  );
}
