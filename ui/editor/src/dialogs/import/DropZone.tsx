import { FolderInput } from "lucide-react";
import { useEffect, useState } from "react";
import { onFileDrag } from "../../api/transport";
import type { ImportSource } from "../../api/types.gen";
import { toast } from "../../design";
import { getT, useT } from "../../i18n";
import { openDialog, openProject, useStore } from "../../state";
import styles from "./Import.module.css";

const FIELDS = "input, textarea, [contenteditable]";
/** JSON, an OpenAPI document in YAML, or a SKILL.md. Other text was not meant for us. */
const IMPORTABLE = /^\s*(?:[[{]|---\s)|^["']?(?:openapi|swagger)["']?:/m;

/** Another dialog may hold a half-filled form. */
function isFree(): boolean {
  const isImporting = useStore.getState().dialog?.kind === "import";
  return isImporting || !document.querySelector("[role=dialog]");
}

function offer(source: ImportSource) {
  openDialog({ kind: "import", source });
}

function drop([path, ...others]: string[]) {
  if (!path || !isFree()) return;
  if (others.length > 0) toast({ title: getT()("import-one-at-a-time"), description: path });
  if (useStore.getState().library) offer({ kind: "file", path });
  else void openProject(path);
}

function paste({ target, clipboardData }: ClipboardEvent) {
  const text = clipboardData?.getData("text/plain") ?? "";
  const isInField = target instanceof Element && target.closest(FIELDS);
  if (!isInField && useStore.getState().library && isFree() && IMPORTABLE.test(text))
    offer({ kind: "text", text });
}

/** Imports what is dropped on the window, or pasted outside a field. With no project, it opens a folder. */
export function DropZone() {
  const t = useT();
  const hasProject = useStore((state) => state.library !== null);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    document.addEventListener("paste", paste);
    const stop = onFileDrag({ hover: (over) => setOver(over && isFree()), drop });
    return () => {
      document.removeEventListener("paste", paste);
      stop();
    };
  }, []);
  if (!isOver) return null;
  return (
    <div role="status" className={styles.drop}>
      <FolderInput size={28} />
      {t(hasProject ? "import-drop-here" : "import-drop-to-open")}
    </div>
  );
}
