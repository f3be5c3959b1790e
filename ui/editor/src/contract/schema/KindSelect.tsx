import {
  Asterisk,
  Boxes,
  CircleDot,
  Code,
  DecimalsArrowRight,
  Hash,
  List,
  type LucideIcon,
  ToggleLeft,
  Type,
} from "lucide-react";
import type { SchemaView, ValueKind } from "../../api/types.gen";
import { Select } from "../../design";
import { useT } from "../../i18n";
import { changeSchema } from "./changeSchema";

const ICONS: Record<ValueKind, LucideIcon> = {
  text: Type,
  integer: Hash,
  number: DecimalsArrowRight,
  boolean: ToggleLeft,
  choice: CircleDot,
  object: Boxes,
  list: List,
  any: Asterisk,
  custom: Code,
};

interface KindSelectProps {
  schema: SchemaView;
  quiet?: boolean;
  "aria-label"?: string;
  className?: string;
}

export function KindSelect({ schema, ...props }: KindSelectProps) {
  const t = useT();
  const kinds = (Object.keys(ICONS) as ValueKind[]).filter(
    (kind) => kind !== "custom" || schema.kind === "custom",
  );
  return (
    <Select
      {...props}
      value={schema.kind}
      options={kinds.map((kind) => ({
        value: kind,
        label: t(`schema-kind-${kind}`),
        icon: ICONS[kind],
      }))}
      onChange={(kind) => changeSchema(schema.at, { op: "set_kind", kind })}
    />
  );
}
