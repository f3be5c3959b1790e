import { ArrowLeft } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { callInOrder } from "../../api/transport";
import type { ItemKind, NewItemSource } from "../../api/types.gen";
import { Button, Dialog, Segmented } from "../../design";
import { useT } from "../../i18n";
import { SCENARIO_ICON } from "../../shell/commands";
import { closeDialog, openDialog, setMode, showResult, useReply } from "../../state";
import { ChoiceList } from "../ChoiceList";
import shared from "../dialogs.module.css";
import { NameField } from "../NameField";
import { useSubmit } from "../useSubmit";
import { Guide, NO_ANSWERS } from "./Guide";
import { KindChoice } from "./KindChoice";
import { NewPreview } from "./NewPreview";

const FORM_WIDTH = { "--first": "54%" } as CSSProperties;

export function NewDialog(props: { itemKind?: ItemKind; name?: string }) {
  const t = useT();
  const [kind, setKind] = useState(props.itemKind);
  const [name, setName] = useState(props.name ?? "");
  const [way, setWay] = useState<NewItemSource["kind"]>("guide");
  const [answers, setAnswers] = useState(NO_ANSWERS);
  const [picked, setPicked] = useState<string>();

  const all = useReply("templates", {}).reply ?? [];
  const templates = all.filter((template) => template.kind === kind);
  const template = templates.find(({ id }) => id === picked) ?? templates[0];
  const guided = kind === "skill" && way === "guide";
  const source: NewItemSource = guided
    ? { kind: "guide", answers }
    : { kind: "template", id: template?.id ?? null };

  const check = useReply("check_name", kind && name ? { kind, name } : null);
  const named = name !== "" && !check.reply;
  const submit = useSubmit({
    label: t(`new-${kind ?? "tool"}-submit`),
    ready: named,
    async work() {
      if (!kind) return;
      const path = await callInOrder("create", { item: { kind, name, source } });
      setMode("form");
      await showResult(path);
    },
  });

  if (!kind) {
    const scenario = (
      <>
        <p className={`${shared.spacer} ${shared.faint}`}>{t("scenario-new-invitation")}</p>
        <Button icon={SCENARIO_ICON} onClick={() => openDialog({ kind: "new-scenario" })}>
          {t("scenario-new")}
        </Button>
      </>
    );
    return (
      <Dialog size="lg" title={t("new-question")} footer={scenario} onClose={closeDialog}>
        <KindChoice onChoose={setKind} />
      </Dialog>
    );
  }
  const footer = (
    <>
      <Button variant="ghost" icon={ArrowLeft} onClick={() => setKind(undefined)}>
        {t("new-back")}
      </Button>
      {submit.footer}
    </>
  );
  return (
    <Dialog
      size={kind === "skill" ? "xl" : "lg"}
      layout="flush"
      title={t(`new-${kind}`)}
      description={t("new-detail")}
      footer={footer}
      onSubmit={submit.onSubmit}
      onClose={closeDialog}
    >
      <div className={shared.columns} style={FORM_WIDTH}>
        <div className={shared.column}>
          <NameField kind={kind} value={name} onChange={setName} problem={check.reply} />
          {kind === "skill" && (
            <Segmented
              fill
              aria-label={t("new-way")}
              value={way}
              onChange={setWay}
              options={[
                { value: "guide", label: t("new-way-guide") },
                { value: "template", label: t("new-way-template") },
              ]}
            />
          )}
          {guided ? (
            <Guide answers={answers} onChange={setAnswers} />
          ) : (
            <div className={shared.stack}>
              {kind === "tool" && <h3>{t("new-way-template")}</h3>}
              <ChoiceList
                label={t("new-way-template")}
                value={template?.id}
                onChange={setPicked}
                choices={templates.map(({ id, title, summary }) => ({
                  value: id,
                  title: t(title),
                  detail: t(summary),
                }))}
              />
            </div>
          )}
        </div>
        <NewPreview item={{ kind, source, name }} />
      </div>
    </Dialog>
  );
}
