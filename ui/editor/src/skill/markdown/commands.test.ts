import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { EditorState, type TransactionSpec } from "@codemirror/state";
import { expect, test } from "vitest";
import * as commands from "./commands";

/** In these texts ‹ and › stand around the selection. */
function after(marked: string, command: (state: EditorState) => TransactionSpec): string {
  const state = EditorState.create({
    doc: marked.replace(/[‹›]/g, ""),
    selection: { anchor: marked.indexOf("‹"), head: marked.indexOf("›") - 1 },
    extensions: markdown({ base: markdownLanguage }),
  });
  const next = state.update(command(state)).state;
  const { from, to } = next.selection.main;
  return `${next.sliceDoc(0, from)}‹${next.sliceDoc(from, to)}›${next.sliceDoc(to)}`;
}

test.each([
  ["a ‹seat› here", "a **‹seat›** here", commands.bold],
  ["a ‹›", "a **‹›**", commands.bold],
  ["**‹seat›**", "***‹seat›***", commands.italic],
  ["用 ‹查询› 工具", "用 `‹查询›` 工具", commands.code],
  ["‹one\ntwo›", "```\n‹one\ntwo›\n```", commands.code],
  ["Ste‹›ps", "## Ste‹›ps", commands.heading],
  ["‹›", "- ‹›", commands.bullets],
  ["o‹ne\n\n  tw›o", "1. o‹ne\n\n  2. tw›o", commands.numbers],
  ["- o‹›ne", "> - o‹›ne", commands.quote],
])("%j becomes %j, and turns back", (off, on, format) => {
  expect(after(off, format.toggle)).toBe(on);
  expect(after(on, format.toggle)).toBe(off);
});

test("marks go around the word at the cursor, and inside selected blanks", () => {
  expect(after("a se‹›at", commands.bold.toggle)).toBe("a **‹seat›**");
  expect(after("a‹ seat ›b", commands.bold.toggle)).toBe("a **‹seat›** b");
});

test("one kind of list replaces the other, and spares the line where the selection ends", () => {
  expect(after("- o‹ne\n›- two", commands.numbers.toggle)).toBe("1. o‹ne\n›- two");
});

test("a link waits for its address, and comes off whole", () => {
  expect(after("‹fees›", commands.link.toggle)).toBe("[fees](‹›)");
  expect(after("[fe‹›es](a.md)", commands.link.toggle)).toBe("fe‹›es");
});

test("a table stands apart from the text before it", () => {
  expect(after("Fe‹›es", (state) => commands.insertTable(state, ["A", "B"]))).toBe(
    "Fees\n\n| ‹A› | B |\n| --- | --- |\n|     |     |\n",
  );
});

test("a phrase is kept apart from English words, and not from Chinese", () => {
  const insert = (state: EditorState) => commands.insertPhrase(state, "`x`");
  expect(after("Call‹›", insert)).toBe("Call `x`‹›");
  expect(after("调用‹›", insert)).toBe("调用`x`‹›");
});

test("a link to a file survives blanks and brackets in its name", () => {
  expect(commands.linkToFile("assets/a [b].md")).toBe("[assets/a \\[b\\].md](<assets/a [b].md>)");
});
