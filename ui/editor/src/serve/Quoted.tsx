import type { Cost } from "../api/types.gen";
import { NoteList } from "../inspector/Notes";
import { useTokens } from "../shared";
import styles from "./Serve.module.css";

/** A text that reaches the model, as plain text, with what the host cuts struck through. */
export function Quoted({ title, cost }: { title: string; cost: Cost }) {
  const tokens = useTokens();
  const cut = cost.passages.find(({ fate }) => fate === "cut");
  const notes = [...(cut?.why ? [cut.why] : []), ...cost.notes];
  return (
    <>
      {cost.text && (
        <figure className={styles.quoted}>
          <figcaption>
            <span>{title}</span>
            <span>{tokens.amount(cost.tokens)}</span>
          </figcaption>
          <pre>
            {cost.text}
            {cut && <del>{cut.text}</del>}
          </pre>
        </figure>
      )}
      {notes.length > 0 && <NoteList notes={notes} className={styles.faint} />}
    </>
  );
}
