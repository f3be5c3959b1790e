import { jsonLanguage } from "@codemirror/lang-json";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { type ReactNode, useMemo } from "react";
import type { JsonValue } from "../api/types.gen";
import styles from "./JsonView.module.css";

const highlighter = tagHighlighter([
  { tag: tags.propertyName, class: "key" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "number" },
  { tag: [tags.bool, tags.null], class: "keyword" },
]);

function coloured(text: string): ReactNode[] {
  const parts: ReactNode[] = [];
  const put = (part: string, role?: string) =>
    parts.push(
      role ? (
        <span key={parts.length} data-role={role}>
          {part}
        </span>
      ) : (
        part
      ),
    );
  highlightCode(text, jsonLanguage.parser.parse(text), highlighter, put, () => put("\n"));
  return parts;
}

export function JsonView({ value }: { value: JsonValue }) {
  const text = JSON.stringify(value, null, 2);
  const parts = useMemo(() => coloured(text), [text]);
  return <pre className={styles.json}>{parts}</pre>;
}
