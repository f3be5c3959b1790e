import { useLayoutEffect } from "react";
import type { Document, SkillView } from "../api/types.gen";
import { useT } from "../i18n";
import { FileCosts } from "./FileCosts";
import { LoadedSkill } from "./LoadedSkill";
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
  const path = document.item?.path ?? document.path;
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
      {level === "start" && (
        <>
          <TokenMeter
            cost={skill.listing}
            caption={t("level-start-hint")}
            subject={{ path, level }}
          />
          <SeenText cost={skill.listing} />
        </>
      )}
      {level === "use" && <LoadedSkill path={path} plain={skill.loaded} />}
      {level === "demand" && <FileCosts document={document} files={skill.files} />}
    </>
  );
}
