export function TrustDialog(_: { onTrusted?: () => void }) {
  return null;
}
