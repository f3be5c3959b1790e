import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { withPlainLineEndings } from "../design/textChanges";

export interface Stretch {
  text: string;
  /** The attributes of the element around it. Plain text has none. */
  mark?: Record<string, string>;
  /** The number of the reason that explains it. */
  footnote?: number;
}

class Footnote extends WidgetType {
  constructor(
    private readonly number: number,
    private readonly tone: string,
  ) {
    super();
  }

  override eq(other: Footnote) {
    return other.number === this.number && other.tone === this.tone;
  }

  override toDOM() {
    const element = document.createElement("sup");
    element.dataset.footnote = String(this.number);
    element.dataset.tone = this.tone;
    return element;
  }
}

/** Joins stretches into one text, with the editor's extension that draws their marks. */
export function markedText(stretches: Stretch[]) {
  let text = "";
  const starts = new Map<number, number>();
  const ranges = stretches.flatMap(({ text: part, mark, footnote }) => {
    const from = text.length;
    text += withPlainLineEndings(part);
    if (!mark || from === text.length) return [];
    const marked = Decoration.mark({ attributes: mark }).range(from, text.length);
    if (footnote === undefined) return [marked];
    if (!starts.has(footnote)) starts.set(footnote, from);
    const widget = new Footnote(footnote, mark["data-tone"] ?? "neutral");
    return [Decoration.widget({ widget, side: -1 }).range(from), marked];
  });
  const decorations = Decoration.set(ranges, true);
  // The editor takes new marks a moment before it takes the text that they belong to.
  const extension: Extension = EditorView.decorations.compute(["doc"], ({ doc }) =>
    doc.length === text.length ? decorations : Decoration.none,
  );
  return { text, extension, starts };
}
