import { ClipboardPaste, Drama, FlaskConical, History, Plus } from "lucide-react";
import { useState } from "react";
import { Button, EmptyState, Menu } from "../../design";
import { useT } from "../../i18n";
import { reported } from "../../state";
import { PasteDialog } from "../parts/PasteButton";
import { addResults, capture } from "./results";

/** The ways in which results come into the lab, and the dialog that one of them opens. */
function useSources(path: string) {
  const t = useT();
  const [pasting, setPasting] = useState(false);
  const sources = [
    { label: t("lab-paste"), icon: ClipboardPaste, onSelect: () => setPasting(true) },
    {
      label: t("lab-from-runs"),
      icon: History,
      onSelect: () => void reported(capture(path, { kind: "runs", id: null })),
    },
    {
      label: t("lab-from-mocks"),
      icon: Drama,
      onSelect: () => void reported(capture(path, { kind: "mocks" })),
    },
  ];
  const dialog = pasting && (
    <PasteDialog
      label={t("lab-paste")}
      description={t("lab-paste-guide")}
      submitLabel={t("lab-measure")}
      submit={(text) => addResults(path, { kind: "pasted", text })}
      onClose={() => setPasting(false)}
    />
  );
  return { sources, dialog };
}

export function AddResults({ path }: { path: string }) {
  const t = useT();
  const { sources, dialog } = useSources(path);
  return (
    <>
      <Menu align="end" items={sources} trigger={<Button icon={Plus}>{t("lab-add")}</Button>} />
      {dialog}
    </>
  );
}

export function NoResults({ path }: { path: string }) {
  const t = useT();
  const { sources, dialog } = useSources(path);
  const buttons = sources.map(({ label, icon, onSelect }) => (
    <Button key={label} icon={icon} onClick={onSelect}>
      {label}
    </Button>
  ));
  return (
    <>
      <EmptyState compact icon={FlaskConical} title={t("lab-invitation")} actions={buttons}>
        {t("lab-invitation-guide")}
      </EmptyState>
      {dialog}
    </>
  );
}
