import { create } from "zustand";
import type { JsonValue, Mode } from "../../api/types.gen";
import { useLibrary } from "../../state";

interface Setup {
  tool: string;
  /** By tool. */
  inputs: Record<string, JsonValue>;
  mode: Mode | null;
  skills: string[];
}

const FIRST: Setup = {
  tool: "Bash",
  inputs: { Bash: { command: "git status && git push" } },
  mode: null,
  skills: [],
};

const useSetups = create<Record<string, Setup | undefined>>(() => ({}));

/** The call being tried. It follows the user from the screen to a settings file and back. */
export function useSetup() {
  const { folder } = useLibrary();
  const setup = useSetups((setups) => setups[folder]) ?? FIRST;
  const set = (patch: Partial<Setup>) =>
    useSetups.setState((setups) => ({ [folder]: { ...(setups[folder] ?? FIRST), ...patch } }));
  return { ...setup, set };
}
