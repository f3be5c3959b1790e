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

class Chip extends WidgetType {
  constructor(readonly label: string) {
    super();
  }

  eq(other: Chip): boolean {
    return other.label === this.label;
  }

  toDOM(): HTMLElement {
    const chip = document.createElement("span");
    return Object.assign(chip, { className: styles.chip, textContent: this.label });
  }

  ignoreEvent(): boolean {
    return false;
  }
}

/** Shows each field as a chip that the cursor steps over and one key deletes. */
export function fieldChips(fields: readonly FieldChoice[]): Extension {
  const chipsOf = ({ state }: Pick<EditorView, "state">) =>
    Decoration.set(
      findChips(state.doc.toString(), fields).map(({ from, to, label }) =>
        Decoration.replace({ widget: new Chip(label) }).range(from, to),
      ),
    );
  return [
    EditorView.decorations.compute(["doc"], (state) => chipsOf({ state })),
    EditorView.atomicRanges.of(chipsOf),
  ];
}
