import { useMemo } from "react";
import { useT } from "../i18n";
import { useStore } from "../state";

export interface TokenFormat {
  /** ≈1,234 */
  number(tokens: number): string;
  /** ≈1,234 tokens */
  amount(tokens: number): string;
  /** ≈ +14 */
  signed(difference: number): string;
}

/** Words every count of tokens in the window, so that no estimate passes for an exact figure. */
export function useTokens(): TokenFormat {
  const t = useT();
  const exact = useStore(({ library }) => library?.exact);
  return useMemo(() => {
    const sign = (tokens: number) => (exact || tokens === 0 ? "" : "≈");
    return {
      number: (tokens) => sign(tokens) + t.number(tokens),
      signed: (difference) => `${sign(difference)}\u202f${t.signed(difference)}`.trimStart(),
      amount: (tokens) => sign(tokens) + t("token-amount", { count: tokens }),
    };
  }, [t, exact]);
}
