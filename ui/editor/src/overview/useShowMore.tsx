import { useState } from "react";
import { Button } from "../design";
import { useT } from "../i18n";

const STEP = 100;

/** The start of a long list, and the button that shows more of it. */
export function useShowMore<T>(all: readonly T[], first: number) {
  const t = useT();
  const [limit, setLimit] = useState(first);
  const more = all.length > limit && (
    <Button variant="ghost" size="sm" onClick={() => setLimit(limit + STEP)}>
      {t("overview-more", { count: all.length - limit })}
    </Button>
  );
  return { shown: all.slice(0, limit), more };
}
