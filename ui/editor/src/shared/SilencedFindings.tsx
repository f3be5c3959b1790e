import { BellOff } from "lucide-react";
import { callInOrder } from "../api/transport";
import { Button, Disclosure } from "../design";
import { useT } from "../i18n";
import { act, useLibrary, useReply } from "../state";
import styles from "./SilencedFindings.module.css";

/** What is silenced for the item or file `of`, or else in the whole project. */
export function SilencedFindings({ of }: { of?: string }) {
  const t = useT();
  const { reply = [] } = useReply("silences", {}, useLibrary());
  const silenced = reply.filter(({ path, item }) => !of || (path ?? item) === of);
  if (silenced.length === 0) return null;
  return (
    <Disclosure title={t("findings-silenced", { count: silenced.length })}>
      <ul className={styles.list}>
        {silenced.map(({ rule, title, item, reason }, index) => (
          <li key={index} data-testid="silenced">
            <BellOff size={14} />
            <div>
              {title ? t(title) : rule}
              <q>{reason}</q>
              <small>{of ? rule : `${item} · ${rule}`}</small>
            </div>
            <Button
              size="sm"
              onClick={() =>
                act(
                  () => callInOrder("unsilence", { item, rule }),
                  t("findings-restore-done", { rule }),
                )
              }
            >
              {t("findings-restore")}
            </Button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
