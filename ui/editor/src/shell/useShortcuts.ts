import { useShortcut } from "../design";
import { change, chooseProject, closeDialog, openDialog, useStore } from "../state";
import { SHORTCUTS, saveOrResolve, toggleSource } from "./commands";

/** Text that is not part of the document, and so not of the engine's undo. */
const OWN_UNDO = ":is([role=dialog], [data-own-undo]) :is(input, textarea, [contenteditable])";

function step(kind: "undo" | "redo") {
  // WebKitGTK binds no keys to its own undo, so it has to be asked.
  if (document.activeElement?.matches(OWN_UNDO)) document.execCommand(kind);
  else if (!useStore.getState().dialog) void change({ kind });
}

export function useShortcuts() {
  const dialog = useStore((state) => state.dialog?.kind);
  const free = dialog === undefined;
  const hasDocument = useStore((state) => state.document !== null);
  useShortcut(SHORTCUTS.palette, () => {
    if (free) openDialog({ kind: "palette" });
    else if (dialog === "palette") closeDialog();
  });
  useShortcut(SHORTCUTS.new, () => openDialog({ kind: "new" }), free);
  useShortcut(SHORTCUTS.open, chooseProject, free);
  useShortcut(SHORTCUTS.save, saveOrResolve, free && hasDocument);
  useShortcut(SHORTCUTS.source, toggleSource, free);
  useShortcut(SHORTCUTS.undo, () => step("undo"));
  useShortcut(SHORTCUTS.redo, () => step("redo"));
}
