import { useLayoutEffect } from "react";
import type { Document, SkillView } from "../api/types.gen";
import { Banner } from "../design";
import { useT } from "../i18n";
import { FileCosts } from "./FileCosts";
import { showLevel, useLevel } from "./level";
import { SeenText } from "./SeenText";
import { Stages } from "./Stages";
import { TokenMeter } from "./TokenMeter";

/** A skill's three levels. */
export function SkillCost({ document, skill }: { document: Document; skill: SkillView }) {
  const t = useT();
  const level = useLevel();
  const isFile = document.view.kind === "file";
  useLayoutEffect(() => showLevel(isFile ? "demand" : "start"), [isFile]);

  const fileTokens = skill.files.reduce((sum, { tokens }) => sum + (tokens ?? 0), 0);
  const cost = level === "start" ? skill.listing : skill.loaded;
  return (
    <>
      <Stages
        value={level}
        onChange={showLevel}
        stages={[
          { value: "start", label: t("level-start"), tokens: skill.listing.tokens },
          { value: "use", label: t("level-use"), tokens: skill.loaded.tokens },
          { value: "demand", label: t("level-demand"), tokens: fileTokens },
        ]}
      />
      {level === "demand" ? (
        <FileCosts document={document} files={skill.files} />
      ) : (
        <>
          <TokenMeter cost={cost} caption={t(`level-${level}-hint`)} />
          <SeenText key={level} text={cost.text} language={level === "use" ? "markdown" : "text"} />
        </>
      )}
      {level === "start" && skill.listed !== "full" && (
        <Banner tone={skill.listed === "hidden" ? "info" : "warning"}>
          {t(`level-listed-${skill.listed.replace("_", "-")}`)}
        </Banner>
      )}
    </>
  );
}
