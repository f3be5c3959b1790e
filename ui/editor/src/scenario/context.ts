import { createContext, use } from "react";
import type { HostToolChoice, ScenarioView } from "../api/types.gen";

interface Surroundings {
  scenario: ScenarioView;
  /** What a step can call. */
  tools: HostToolChoice[];
}

export const ScenarioContext = createContext<Surroundings | null>(null);

export function useScenario(): Surroundings {
  const surroundings = use(ScenarioContext);
  if (!surroundings) throw new Error("useScenario needs an open scenario");
  return surroundings;
}
