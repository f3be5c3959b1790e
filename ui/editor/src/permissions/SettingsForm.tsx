export function SettingsForm(_: { document: unknown }) {
  return null;
}
