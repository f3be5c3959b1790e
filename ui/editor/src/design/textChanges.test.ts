import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { changesBetween, restoreLineEndings } from "./textChanges";

test("the cursor stays with its text when both ends change", () => {
  const doc = "first\n周报 🙂 here\nlast";
  const state = EditorState.create({ doc, selection: { anchor: doc.indexOf("here") } });
  const after = "a new first\n周报 🙃 here\nlast of all";
  const next = state.update({ changes: changesBetween(doc, after) }).state;
  expect(next.doc.toString()).toBe(after);
  expect(next.selection.main.head).toBe(after.indexOf("here"));
});

test.each([
  ["a\nb", "a\nb\nc", "a\nb\nc"],
  ["周🙂\r\nb\r\n", "周🙂!\nb\n", "周🙂!\r\nb\r\n"],
  ["a\r\nb", "a\nb\nc", "a\r\nb\r\nc"],
  ["a\r\nb\nc\r\nd", "A\nb\nc\nD", "A\r\nb\nc\r\nD"],
  ["a\r\nb", "ab", "ab"],
])("editing %j to %j gives %j", (original, edited, expected) => {
  expect(restoreLineEndings(original, edited)).toBe(expected);
});
