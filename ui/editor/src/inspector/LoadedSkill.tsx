import { useState } from "react";
import type { Cost } from "../api/types.gen";
import { Banner, TextInput } from "../design";
import { useT } from "../i18n";
import { useReply } from "../state";
import { SeenText } from "./SeenText";
import { TokenMeter } from "./TokenMeter";

/** Level 2: the instructions, with the arguments of one use in their places. */
export function LoadedSkill({ path, plain }: { path: string; plain: Cost }) {
  const t = useT();
  const [typed, setTyped] = useState("");
  const { reply, error } = useReply(
    "loaded_skill",
    typed ? { path, arguments: typed } : null,
    plain,
  );
  const cost = reply ?? plain;
  return (
    <>
      <TokenMeter
        cost={cost}
        caption={t("level-use-hint")}
        subject={typed ? undefined : { path, level: "use" }}
      />
      <div data-own-undo>
        <TextInput
          aria-label={t("level-arguments")}
          placeholder={t("level-arguments-hint")}
          value={typed}
          onChange={setTyped}
        />
      </div>
      {error && <Banner tone="danger">{t(error)}</Banner>}
      <SeenText cost={cost} language="markdown" />
    </>
  );
}
