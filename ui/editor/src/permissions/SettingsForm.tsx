import type { Document, SettingsView } from "../api/types.gen";
import { Place } from "../contract/place";
import { Banner } from "../design";
import { useT } from "../i18n";
import { useReply } from "../state";
import { isBroken } from "./parts/isBroken";
import lists from "./parts/lists.module.css";
import page from "./parts/page.module.css";
import { useRevealInForm } from "./parts/useRevealInForm";
import { Defaults } from "./settings/Defaults";
import { Hooks } from "./settings/Hooks";
import { Rules } from "./settings/Rules";
import { WithTrial } from "./trial/WithTrial";

export function SettingsForm({ document }: { document: Document }) {
  const { view } = document;
  return view.kind === "settings" && <Form document={document} settings={view.settings} />;
}

function Form({ document, settings }: { document: Document; settings: SettingsView }) {
  const t = useT();
  const form = useRevealInForm(["permissions", "hooks"]);
  const { reply: guardrails, error } = useReply("guardrails", {}, document);
  const permissions = new Place([], settings.data).get("permissions");
  return (
    <WithTrial guardrails={guardrails}>
      <div ref={form} className={page.scroller}>
        <fieldset disabled={!settings.editable} className={page.page}>
          <p className={page.lead}>{t(`permissions-scope-${settings.scope}-hint`)}</p>
          {error && <Banner tone="danger">{t(error)}</Banner>}
          {isBroken(settings) ? (
            <p className={lists.nothing}>{t("permissions-form-waits")}</p>
          ) : (
            <>
              <Rules settings={settings} guardrails={guardrails} />
              <Hooks settings={settings} guardrails={guardrails} />
              <Defaults settings={settings} guardrails={guardrails} permissions={permissions} />
            </>
          )}
        </fieldset>
      </div>
    </WithTrial>
  );
}
