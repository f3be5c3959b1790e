export function ScenarioEditor(_: { document: unknown }) {
  return null;
}
