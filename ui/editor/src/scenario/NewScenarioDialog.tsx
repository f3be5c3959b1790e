export function NewScenarioDialog(_: { like?: string }) {
  return null;
}
