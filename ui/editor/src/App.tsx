import { DialogHost } from "./dialogs/DialogHost";
import { Frame } from "./shell/Frame";
import { useWindowTitle } from "./shell/useWindowTitle";
import { useStore } from "./state";
import { Welcome } from "./welcome/Welcome";

export function App() {
  const start = useStore((state) => state.start);
  const folder = useStore((state) => state.library?.folder);
  useWindowTitle();
  if (folder === undefined) return start && <Welcome start={start} />;
  return (
    <>
      <Frame key={folder} />
      <DialogHost />
    </>
  );
}
