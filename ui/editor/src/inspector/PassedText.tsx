import { EditorView } from "@codemirror/view";
import { useMemo, useRef } from "react";
import type { Cost, Note, Passage } from "../api/types.gen";
import { CodeEditor, type CodeEditorHandle, type CodeLanguage, type Tone } from "../design";
import { type Translator, useT } from "../i18n";
import { markedText, type Stretch } from "./markedText";
import { NoteList, NoteText } from "./Notes";
import styles from "./SeenText.module.css";

const FATE_TONES = { cut: "danger", argument: "accent", command: "warning" } as const;

interface Reason {
  footnote: number;
  tone: Tone;
  why: Note;
}

/** Passages that have one reason share its number. */
function annotate(passages: Passage[], t: Translator) {
  const reasons = new Map<string, Reason>();
  const stretches = passages.map(({ text, fate, why }): Stretch => {
    if (fate === "kept") return { text };
    const tone = FATE_TONES[fate];
    const mark = { "data-fate": fate, "data-tone": tone };
    if (!why) return { text, mark };
    const title = t(why.message);
    const reason = reasons.get(title) ?? { footnote: reasons.size + 1, tone, why };
    reasons.set(title, reason);
    return { text, mark: { ...mark, title }, footnote: reason.footnote };
  });
  return { ...markedText(stretches), reasons: [...reasons.values()] };
}

/** A text with what the host cuts struck through, and below it the reasons. */
export function PassedText({ cost, language }: { cost: Cost; language?: CodeLanguage }) {
  const t = useT();
  const editor = useRef<CodeEditorHandle>(null);
  const { passages, notes } = cost;
  const marked = useMemo(() => (passages.length > 0 ? annotate(passages, t) : null), [passages, t]);

  function scrollTo(footnote: number) {
    const effects = EditorView.scrollIntoView(marked?.starts.get(footnote) ?? 0, { y: "center" });
    editor.current?.run((view) => {
      view.dispatch({ effects });
      return true;
    });
  }

  const reasons = marked?.reasons ?? [];
  return (
    <>
      <div className={styles.text}>
        <CodeEditor
          ref={editor}
          aria-label={t("inspector-exact-text")}
          data-testid="model-text"
          value={marked?.text ?? cost.text}
          extensions={marked?.extension}
          language={language}
          lineNumbers={false}
          placeholder={t("inspector-no-text")}
        />
      </div>
      {reasons.length + notes.length > 0 && (
        <section aria-label={t("inspector-reasons")} className={styles.reasons}>
          {reasons.map(({ footnote, tone, why }) => (
            <button key={footnote} type="button" onClick={() => scrollTo(footnote)}>
              <sup data-footnote={footnote} data-tone={tone} />
              <NoteText note={why} />
            </button>
          ))}
          {notes.length > 0 && <NoteList notes={notes} />}
        </section>
      )}
    </>
  );
}
