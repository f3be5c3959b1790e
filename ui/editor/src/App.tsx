import { Logo } from "./design";

export function App() {
  return <Logo size={64} />;
}
