import { Plus } from "lucide-react";
import { Button, type Change, Combobox, type Option } from "../../design";
import { useT } from "../../i18n";
import { openDialog, useLibrary, useStore } from "../../state";
import styles from "./layout.module.css";

function useTools() {
  return useLibrary().items.filter((item) => item.kind === "tool");
}

export function useOtherTools(): (Option & { path: string })[] {
  const openPath = useStore(({ document }) => document?.path);
  return useTools()
    .filter(({ path }) => path !== openPath)
    .map(({ name, description, path }) => ({ value: name, label: name, hint: description, path }));
}

/** Offers to make each of the named tools that the project lacks. */
export function CreateMissingTools({ names }: { names: string[] }) {
  const t = useT();
  const tools = useTools();
  const missing = names.filter((name) => name && !tools.some((tool) => tool.name === name));
  if (missing.length === 0) return null;
  return (
    <div className={styles.wrapping}>
      {[...new Set(missing)].map((name) => (
        <Button
          key={name}
          variant="ghost"
          size="sm"
          icon={Plus}
          onClick={() => openDialog({ kind: "new", itemKind: "tool", name })}
        >
          {t("contract-create-tool", { name })}
        </Button>
      ))}
    </div>
  );
}

interface ToolPickerProps {
  value: string;
  onChange: Change<string>;
  "aria-label"?: string;
}

export function ToolPicker(props: ToolPickerProps) {
  const t = useT();
  return (
    <div className={styles.stack}>
      <Combobox {...props} mono options={useOtherTools()} placeholder={t("contract-pick-tool")} />
      <CreateMissingTools names={[props.value.trim()]} />
    </div>
  );
}
