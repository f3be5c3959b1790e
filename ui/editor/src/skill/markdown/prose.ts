import { syntaxTree } from "@codemirror/language";
import type { Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import styles from "./MarkdownEditor.module.css";

const block = Decoration.line({ class: styles.block });
const LINES: Record<string, Decoration> = {
  ATXHeading1: Decoration.line({ class: styles.title }),
  ATXHeading2: Decoration.line({ class: styles.heading }),
  FencedCode: block,
  Table: block,
};
const listItem = Decoration.line({ class: styles.listItem });
const span = Decoration.mark({ class: styles.span });

/** Sets Markdown as prose: larger headings, and a fixed width only for code and tables. */
export const prose = EditorView.decorations.of(({ state, viewport }) => {
  const found: Range<Decoration>[] = [];
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      if (name === "InlineCode") found.push(span.range(from, to));
      if (name === "ListMark") found.push(listItem.range(state.doc.lineAt(from).from));
      if (!LINES[name]) return;
      const last = state.doc.lineAt(Math.min(to, viewport.to)).number;
      for (let n = state.doc.lineAt(Math.max(from, viewport.from)).number; n <= last; n++) {
        found.push(LINES[name].range(state.doc.line(n).from));
      }
    },
  });
  return Decoration.set(found, true);
});
