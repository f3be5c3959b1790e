import { clsx } from "clsx";
import type { Note } from "../api/types.gen";
import { Badge } from "../design";
import { useT } from "../i18n";
import styles from "./Notes.module.css";

/** Something that a host does. What nobody has confirmed says so. */
export function NoteText({ note }: { note: Note }) {
  const t = useT();
  return (
    <span>
      {note.assumed && (
        <Badge tone="warning" title={t("inspector-assumed-hint")} className={styles.assumed}>
          {t("inspector-assumed")}
        </Badge>
      )}
      {t(note.message)}
    </span>
  );
}

export function NoteList({ notes, className }: { notes: Note[]; className?: string }) {
  return (
    <ul className={clsx(styles.notes, className)}>
      {notes.map((note, index) => (
        <li key={index}>
          <NoteText note={note} />
        </li>
      ))}
    </ul>
  );
}
