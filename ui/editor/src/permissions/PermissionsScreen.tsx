import { Plus } from "lucide-react";
import type { Guardrails } from "../api/types.gen";
import { Banner, Button, Section, Spinner } from "../design";
import { useT } from "../i18n";
import { openDocument, useLibrary, useReply } from "../state";
import { ModeCard } from "./overview/ModeCard";
import styles from "./overview/overview.module.css";
import { ServerList } from "./overview/ServerList";
import { SettingsFiles } from "./overview/SettingsFiles";
import { SkillList } from "./overview/SkillList";
import { TrustCard } from "./overview/TrustCard";
import { FileLink } from "./parts/FileLink";
import { HookGroups } from "./parts/HookGroups";
import { isBroken } from "./parts/isBroken";
import page from "./parts/page.module.css";
import { RuleGroups } from "./parts/RuleGroups";
import { addToSettings } from "./settings/adding";
import { writtenHooks } from "./settings/hookValue";
import { WithTrial } from "./trial/WithTrial";

function Pooled({ guardrails: { files } }: { guardrails: Guardrails }) {
  const t = useT();
  const sources = files.map((file) => ({
    ...file,
    from: { path: file.path, label: t(`permissions-scope-${file.scope}`) },
  }));
  const rules = sources.flatMap(({ rules, from }) => rules.map((rule) => ({ ...rule, ...from })));
  const hooks = sources.flatMap((file) =>
    writtenHooks(file).map((hook) => ({ ...hook, ...file.from })),
  );
  const shared = files.find(({ scope, editable }) => scope === "project" && editable);
  const add = (kind: "rule" | "hook") =>
    shared && (
      <Button size="sm" icon={Plus} onClick={() => addToSettings(shared.path, kind)}>
        {t(`permissions-add-${kind}`)}
      </Button>
    );
  return (
    <>
      <Section
        title={t("permissions-rules")}
        description={t("permissions-rules-pooled")}
        actions={add("rule")}
      >
        <RuleGroups rules={rules} end={(rule) => <FileLink location={rule} label={rule.label} />} />
      </Section>
      <Section
        title={t("permissions-hooks")}
        description={t("permissions-hooks-hint")}
        actions={add("hook")}
      >
        <HookGroups hooks={hooks} end={(hook) => <FileLink location={hook} label={hook.label} />} />
      </Section>
    </>
  );
}

/** All that decides whether a call may go ahead, from every file. */
export function PermissionsScreen() {
  const t = useT();
  const { reply: guardrails, error } = useReply("guardrails", {}, useLibrary());
  return (
    <WithTrial guardrails={guardrails}>
      <main className={page.scroller}>
        <div className={page.page}>
          <header>
            <h1>{t("permissions-title")}</h1>
            <p>{t("permissions-lead")}</p>
          </header>
          {error && <Banner tone="danger">{t(error)}</Banner>}
          {!guardrails && !error && <Spinner />}
          {guardrails && (
            <>
              {guardrails.files.filter(isBroken).map(({ path }) => (
                <Banner
                  key={path}
                  tone="danger"
                  actions={
                    <Button size="sm" onClick={() => openDocument(path)}>
                      {t("permissions-view")}
                    </Button>
                  }
                >
                  {t("permissions-file-broken-notice", { path })}
                </Banner>
              ))}
              <div className={styles.cards}>
                <ModeCard guardrails={guardrails} />
                <TrustCard />
              </div>
              <SettingsFiles files={guardrails.files} />
              <Pooled guardrails={guardrails} />
              <SkillList skills={guardrails.skills} />
              <ServerList servers={guardrails.servers} />
            </>
          )}
        </div>
      </main>
    </WithTrial>
  );
}
