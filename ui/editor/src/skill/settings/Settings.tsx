import { FileCode } from "lucide-react";
import type { SkillView } from "../../api/types.gen";
import { Banner, Button, Section } from "../../design";
import { useT } from "../../i18n";
import { showSource, useLibrary } from "../../state";
import { type Place, useFocusOn } from "../place";
import { ChoiceSetting, ListSetting, SwitchSetting, TextSetting } from "./controls";
import { Metadata } from "./Metadata";
import styles from "./Settings.module.css";
import { Starters } from "./Starters";

const HOST_TOOLS = ["Read", "Grep", "Glob", "Edit", "Write", "Bash", "WebFetch", "WebSearch"];

/** The rest of the frontmatter. All of it is optional. */
export function Settings({ skill, place }: { skill: SkillView; place: Place }) {
  const t = useT();
  const root = useFocusOn(place);
  const tools = [
    ...useLibrary()
      .items.filter(({ kind }) => kind === "tool")
      .map(({ name, host_name }) => ({ value: host_name, label: name })),
    ...HOST_TOOLS.map((value) => ({ value, label: value, hint: t(`host-tool-${value}`) })),
  ];
  const hasSubagent = skill.texts.context === "fork";

  return (
    <div ref={root} className={styles.settings}>
      <Section title={t("setting-starting")} description={t("setting-starting-hint")}>
        <div className={styles.grid}>
          <Starters skill={skill} />
          <TextSetting skill={skill} name="when_to_use" long />
          <ListSetting skill={skill} name="paths" wide />
          <TextSetting skill={skill} name="argument-hint" />
          <ListSetting skill={skill} name="arguments" />
        </div>
      </Section>
      <Section title={t("setting-tools")}>
        <div className={styles.grid}>
          <ListSetting skill={skill} name="allowed-tools" suggestions={tools} wide />
          <ListSetting skill={skill} name="disallowed-tools" suggestions={tools} wide />
        </div>
      </Section>
      <Section title={t("setting-running")}>
        <div className={styles.grid}>
          <TextSetting skill={skill} name="model" suggestions={["sonnet", "opus", "haiku"]} />
          <ChoiceSetting
            skill={skill}
            name="effort"
            choices={["low", "medium", "high", "xhigh", "max"]}
          />
          <ChoiceSetting skill={skill} name="context" choices={["fork"]} />
          <ChoiceSetting skill={skill} name="shell" choices={["bash", "powershell"]} />
          {(hasSubagent || "agent" in skill.texts) && (
            <TextSetting
              skill={skill}
              name="agent"
              suggestions={["general-purpose", "Explore", "Plan"]}
            />
          )}
          {(hasSubagent || "background" in skill.switches) && (
            <SwitchSetting skill={skill} name="background" />
          )}
        </div>
      </Section>
      <Section title={t("setting-about")} description={t("setting-about-hint")}>
        <div className={styles.grid}>
          <TextSetting skill={skill} name="license" />
          <TextSetting skill={skill} name="compatibility" />
          <Metadata skill={skill} />
        </div>
      </Section>
      {skill.other_keys.length > 0 && (
        <Banner
          tone="neutral"
          actions={
            <Button size="sm" icon={FileCode} onClick={() => showSource()}>
              {t("setting-show-source")}
            </Button>
          }
        >
          {t("setting-other-keys", {
            keys: new Intl.ListFormat(t.language).format(skill.other_keys),
          })}
        </Banner>
      )}
    </div>
  );
}
