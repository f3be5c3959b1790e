import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import type { FieldChoice } from "../../api/types.gen";
import styles from "./TemplateText.module.css";

/** Where a text holds plain fields. Any other expression stays text, so that it can be edited. */
export function findChips(text: string, fields: readonly FieldChoice[]) {
  return [...text.matchAll(/\{\{ *([^{}\n]+?) *\}\}/g)].flatMap(({ 0: whole, 1: inner, index }) => {
    const label = fields.find(({ field, in_text }) => field === inner || in_text === whole)?.label;
    return label === undefined ? [] : [{ from: index, to: index + whole.length, label }];
  });
}

/** Where a text holds `${NAME}`. One with a default stays text. */
function findSecrets(text: string) {
  return [...text.matchAll(/\$\{[A-Za-z_]\w*\}/g)].map(({ 0: label, index }) => ({
    from: index,
    to: index + label.length,
    label,
  }));
}

class Chip extends WidgetType {
  constructor(
    readonly label: string,
    readonly className: string | undefined,
  ) {
    super();
  }

  eq(other: Chip): boolean {
    return other.label === this.label && other.className === this.className;
  }

  toDOM(): HTMLElement {
    const chip = document.createElement("span");
    return Object.assign(chip, { className: this.className, textContent: this.label });
  }

  ignoreEvent(): boolean {
    return false;
  }
}

/** Shows each field as a chip that the cursor steps over and one key deletes. */
export function fieldChips(fields: readonly FieldChoice[], withSecrets = false): Extension {
  function chipsOf({ state }: Pick<EditorView, "state">) {
    const text = state.doc.toString();
    const drawn = (found: ReturnType<typeof findChips>, className: string | undefined) =>
      found.map(({ from, to, label }) =>
        Decoration.replace({ widget: new Chip(label, className) }).range(from, to),
      );
    const secrets = withSecrets ? drawn(findSecrets(text), styles.secret) : [];
    return Decoration.set([...drawn(findChips(text, fields), styles.chip), ...secrets], true);
  }
  return [
    EditorView.decorations.compute(["doc"], (state) => chipsOf({ state })),
    EditorView.atomicRanges.of(chipsOf),
  ];
}
