import { type SubmitEvent, useState } from "react";
import { callInOrder } from "../api/transport";
import type { ContextPicture } from "../api/types.gen";
import { Button, Meter, NumberInput } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { act } from "../state";
import styles from "./ContextScreen.module.css";

function ListingBudget({ picture: { listing_room: room } }: { picture: ContextPicture }) {
  const t = useT();
  const format = useTokens();
  const title = t("context-listing-budget");
  const figure = room?.unit === "tokens" ? format.number : t.number;
  const over = room ? room.wanted - room.limit : 0;
  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        {room && t(`context-room-${room.unit}`, { wanted: figure(room.wanted), limit: room.limit })}
      </header>
      {room && <Meter aria-label={title} value={room.wanted} max={room.limit} />}
      {over > 0 ? (
        <p data-tone="danger">{t("context-listing-over", { over: figure(over) })}</p>
      ) : (
        <p>{t(room ? "context-listing-fits" : "context-listing-unlimited")}</p>
      )}
    </section>
  );
}

function StartupBudget({ picture: { startup, budget } }: { picture: ContextPicture }) {
  const t = useT();
  const format = useTokens();
  const [tokens, setTokens] = useState(budget);
  const title = t("context-budget");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const done = t(tokens === null ? "context-budget-removed" : "context-budget-done");
    void act(() => callInOrder("set_startup_budget", { tokens }), done);
  }

  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        <form data-own-undo onSubmit={submit}>
          <NumberInput
            integer
            min={1}
            aria-label={t("context-budget-tokens")}
            placeholder={t("context-budget-placeholder")}
            className={styles.small}
            value={tokens}
            onChange={setTokens}
          />
          <Button type="submit" size="sm" disabled={tokens === budget}>
            {t("context-budget-set")}
          </Button>
        </form>
      </header>
      {budget !== null && <Meter aria-label={title} value={startup} max={budget} />}
      {budget === null && <p>{t("context-budget-none")}</p>}
      {budget !== null && (
        <p data-tone={startup > budget ? "danger" : undefined}>
          {t(startup > budget ? "context-budget-over" : "context-budget-left", {
            amount: format.amount(Math.abs(budget - startup)),
          })}
        </p>
      )}
    </section>
  );
}

export function Budgets({ picture }: { picture: ContextPicture }) {
  return (
    <div className={styles.budgets}>
      <ListingBudget picture={picture} />
      <StartupBudget key={picture.budget} picture={picture} />
    </div>
  );
}
