import { diff } from "@codemirror/merge";

/** Text as a text area or CodeMirror holds it. */
export function withPlainLineEndings(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The small changes that turn one text into another, in offsets of the first. */
export function changesBetween(before: string, after: string) {
  return diff(before, after, { scanLimit: 500 }).map((change) => ({
    from: change.fromA,
    to: change.toA,
    insert: after.slice(change.fromB, change.toB),
  }));
}

/** Gives edited text its line endings back: untouched lines keep theirs, new ones copy the first. */
export function restoreLineEndings(original: string, edited: string): string {
  if (!original.includes("\r")) return edited;
  const ending = original.match(/\r\n?|\n/)?.[0] ?? "\n";
  // One element for each offset of the plain text.
  const units = original.match(/\r\n|[\s\S]/g) ?? [];
  let result = "";
  let done = 0;
  for (const { from, to, insert } of changesBetween(withPlainLineEndings(original), edited)) {
    result += units.slice(done, from).join("") + insert.replaceAll("\n", ending);
    done = to;
  }
  return result + units.slice(done).join("");
}
