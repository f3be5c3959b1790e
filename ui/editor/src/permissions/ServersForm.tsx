export function ServersForm(_: { document: unknown }) {
  return null;
}
