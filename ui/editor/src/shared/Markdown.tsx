import type { MouseEvent } from "react";
import styles from "./Markdown.module.css";

/** Following a link would take the window away from the editor. */
function stayHere(event: MouseEvent) {
  if (event.target instanceof Element && event.target.closest("a")) event.preventDefault();
}

export function Markdown({ html }: { html: string }) {
  return (
    <div
      className={styles.markdown}
      onClickCapture={stayHere}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
