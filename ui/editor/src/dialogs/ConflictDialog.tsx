import { useState } from "react";
import type { Document, Region, Resolution } from "../api/types.gen";
import { Dialog } from "../design";
import { useT } from "../i18n";
import { closeDialog, resolveConflict } from "../state";
import { ClashCard } from "./ClashCard";
import { useSubmit } from "./useSubmit";

const CONTEXT_LINES = 2;

function agreedLines(region: Region | undefined): string[] {
  return region?.kind === "agreed" ? region.text.replace(/\n$/, "").split("\n") : [];
}

export function ConflictDialog({ document, regions }: { document: Document; regions: Region[] }) {
  const t = useT();
  const clashes = regions.flatMap((region, index) =>
    region.kind === "clash"
      ? {
          ...region,
          before: agreedLines(regions[index - 1])
            .slice(-CONTEXT_LINES)
            .join("\n"),
          after: agreedLines(regions[index + 1])
            .slice(0, CONTEXT_LINES)
            .join("\n"),
        }
      : [],
  );
  const [choices, setChoices] = useState(() => clashes.map((): Resolution | null => null));
  const resolutions = choices.filter((choice) => choice !== null);
  const left = clashes.length - resolutions.length;
  const submit = useSubmit({
    label:
      left > 0 && clashes.length > 1 ? t("conflict-left", { count: left }) : t("conflict-submit"),
    ready: left === 0,
    work: () => resolveConflict(document.epoch, resolutions),
  });
  return (
    <Dialog
      {...submit}
      size="lg"
      title={t("conflict-title")}
      description={t("conflict-detail", { path: document.path })}
      onClose={closeDialog}
    >
      {clashes.map((clash, index) => (
        <ClashCard
          key={index}
          {...clash}
          title={t("conflict-clash", { number: index + 1, count: clashes.length })}
          path={document.path}
          choice={choices[index] ?? null}
          onChoose={(choice) => setChoices((all) => all.with(index, choice))}
        />
      ))}
    </Dialog>
  );
}
