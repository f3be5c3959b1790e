import { useState } from "react";
import type { ContextPicture } from "../api/types.gen";
import { useT } from "../i18n";
import { SeenText } from "../inspector/SeenText";
import { Stages } from "../inspector/Stages";
import styles from "./ContextScreen.module.css";

const PARTS = ["instructions", "tools", "listing"] as const;

export function PartTexts({ picture }: { picture: ContextPicture }) {
  const t = useT();
  const [part, setPart] = useState<(typeof PARTS)[number]>("listing");
  return (
    <div className={styles.texts}>
      <Stages
        value={part}
        onChange={setPart}
        stages={PARTS.map((value) => ({
          value,
          label: t(`context-part-${value}`),
          tokens: picture[value].tokens,
        }))}
      />
      <SeenText key={part} cost={picture[part]} />
    </div>
  );
}
