import { FileText, Folder, SlidersHorizontal } from "lucide-react";
import { useEffect, useState } from "react";
import type { Document, Item, SkillView } from "../api/types.gen";
import { Badge, Tabs } from "../design";
import { useT } from "../i18n";
import { showLevel } from "../inspector/level";
import { openDocument, showSource, useReveal } from "../state";
import { FileEditor } from "./files/FileEditor";
import { FileList } from "./files/FileList";
import { Instructions } from "./Instructions";
import { type Place, placeOf, type SkillTab, TAB_FIELDS, tabOfField } from "./place";
import styles from "./SkillEditor.module.css";
import { Settings } from "./settings/Settings";

export function SkillEditor({ document }: { document: Document }) {
  const { view, item } = document;
  if (!("skill" in view) || !view.skill || !item) return null;
  return <SkillTabs document={document} item={item} skill={view.skill} />;
}

function SkillTabs({
  document,
  item,
  skill,
}: {
  document: Document;
  item: Item;
  skill: SkillView;
}) {
  const t = useT();
  const file = document.view.kind === "file" ? document.view.file : null;
  const [place, setPlace] = useState<Place>({ tab: file ? "files" : "instructions" });

  useReveal((focus) => {
    const found = file ? { tab: "files" as const, line: focus.line } : placeOf(focus, skill);
    if (found) setPlace(found);
    else showSource(focus.line);
  });

  function showTab(tab: SkillTab) {
    if (file) return void openDocument(item.path, { field: [TAB_FIELDS[tab]] });
    setPlace({ tab });
  }

  useEffect(() => {
    if (place.tab !== "instructions") showLevel(place.tab === "files" ? "demand" : "start");
  }, [place.tab]);

  const settingsHaveFindings =
    !file && document.findings.some(({ field }) => tabOfField(field[0]) === "settings");
  const filesAreUnsaved = skill.files.some(({ dirty }) => dirty);
  return (
    <Tabs<SkillTab>
      aria-label={t("skill-parts")}
      className={styles.editor}
      value={place.tab}
      onChange={showTab}
      tabs={[
        { value: "instructions", label: t("skill-instructions"), icon: FileText },
        {
          value: "files",
          label: t("skill-files"),
          icon: Folder,
          badge: skill.files.length > 0 && (
            <Badge tone={filesAreUnsaved ? "accent" : "neutral"}>{skill.files.length}</Badge>
          ),
        },
        {
          value: "settings",
          label: t("skill-settings"),
          icon: SlidersHorizontal,
          badge: settingsHaveFindings && <Badge tone="warning">{t("skill-settings-check")}</Badge>,
        },
      ]}
    >
      {file ? (
        <FileEditor {...{ document, file, skill, place }} onBack={() => showTab("files")} />
      ) : place.tab === "files" ? (
        <FileList item={item} skill={skill} />
      ) : place.tab === "settings" ? (
        <Settings skill={skill} place={place} />
      ) : (
        <Instructions {...{ document, item, skill, place }} />
      )}
    </Tabs>
  );
}
