import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import { openDocument, setMode, useStore } from "../../state";

type Addition = "rule" | "hook";

const useWanted = create<{ wanted: Addition | null }>(() => ({ wanted: null }));

/** Opens a settings file with the dialog for a new rule or hook. */
export async function addToSettings(path: string, wanted: Addition) {
  setMode("form");
  await openDocument(path);
  if (useStore.getState().document?.path === path) useWanted.setState({ wanted });
}

export function useAddition(kind: Addition, onWanted: () => void) {
  const isWanted = useWanted(({ wanted }) => wanted === kind);
  const begin = useEffectEvent(onWanted);
  useEffect(() => {
    if (!isWanted) return;
    useWanted.setState({ wanted: null });
    begin();
  }, [isWanted]);
}
