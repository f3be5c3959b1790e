import { Pencil, Trash2 } from "lucide-react";
import { RemoveButton } from "../../contract/parts/buttons";
import { IconButton } from "../../design";
import { useT } from "../../i18n";

interface RowButtonsProps {
  name: string;
  onEdit: () => void;
  onRemove: () => unknown;
}

export function RowButtons({ name, onEdit, onRemove }: RowButtonsProps) {
  const t = useT();
  return (
    <>
      <IconButton
        size="sm"
        icon={Pencil}
        label={t("permissions-edit-item", { name })}
        onClick={onEdit}
      />
      <RemoveButton icon={Trash2} name={name} onRemove={onRemove} />
    </>
  );
}
