import { syntaxTree } from "@codemirror/language";
import type { EditorState, Line, TransactionSpec } from "@codemirror/state";

/** One kind of formatting: whether the cursor is in it, and the edit that turns it on or off. */
export interface Format {
  isActive(state: EditorState): boolean;
  toggle(state: EditorState): TransactionSpec;
}

function enclosing(state: EditorState, name: string) {
  const { from, to } = state.selection.main;
  for (const side of [1, -1] as const) {
    for (let cursor = syntaxTree(state).cursorAt(from, side), more = true; more; ) {
      if (cursor.name === name && cursor.to >= to) return cursor.node;
      more = cursor.parent();
    }
  }
  return null;
}

/** The selection less the blanks at its ends, which would keep marks from working; or the word. */
function target(state: EditorState) {
  const { main } = state.selection;
  if (main.empty) return state.wordAt(main.from) ?? main;
  const text = state.sliceDoc(main.from, main.to);
  const from = main.to - text.trimStart().length;
  return { from, to: from + text.trim().length };
}

function wrap(state: EditorState, open: string, close: string): TransactionSpec {
  const { from, to } = target(state);
  return {
    changes: [
      { from, insert: open },
      { from: to, insert: close },
    ],
    selection: { anchor: from + open.length, head: to + open.length },
  };
}

function inline(node: string, mark: string): Format {
  return {
    isActive: (state) => enclosing(state, node) !== null,
    toggle(state) {
      const around = enclosing(state, node);
      if (around?.firstChild && around.lastChild) {
        return {
          changes: [around.firstChild, around.lastChild].map(({ from, to }) => ({ from, to })),
        };
      }
      const { head, empty } = state.selection.main;
      const pair = { from: Math.max(0, head - mark.length), to: head + mark.length };
      const isEmptyPair = empty && state.sliceDoc(pair.from, pair.to) === mark + mark;
      return isEmptyPair ? { changes: pair } : wrap(state, mark, mark);
    },
  };
}

function selectedLines(state: EditorState): Line[] {
  const { from, to, empty } = state.selection.main;
  const first = state.doc.lineAt(from).number;
  const last = state.doc.lineAt(empty ? to : to - 1).number;
  const lines = Array.from({ length: last - first + 1 }, (_, n) => state.doc.line(first + n));
  const filled = lines.filter(({ text }) => text.trim());
  return filled.length > 0 ? filled : lines.slice(0, 1);
}

const HEADING = /^#{1,6} +/;
const BULLET = /^[-*+] +/;
const NUMBER = /^\d+[.)] +/;
const QUOTE = /^> ?/;

/** `rivals` are the prefixes that this one takes the place of. */
function prefixed(own: RegExp, prefix: (index: number) => string, rivals: RegExp[]): Format {
  const isActive = (state: EditorState) =>
    selectedLines(state).every(({ text }) => own.test(text.trimStart()));
  return {
    isActive,
    toggle(state) {
      const turnsOff = isActive(state);
      const changes = state.changes(
        selectedLines(state).map((line, index) => {
          const text = line.text.trimStart();
          const from = line.to - text.length;
          const old = [own, ...rivals].map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
          return { from, to: from + (old?.length ?? 0), insert: turnsOff ? "" : prefix(index) };
        }),
      );
      return { changes, selection: state.selection.map(changes, 1) };
    },
  };
}

export const bold = inline("StrongEmphasis", "**");
export const italic = inline("Emphasis", "*");
export const heading = prefixed(HEADING, () => "## ", [BULLET, NUMBER]);
export const bullets = prefixed(BULLET, () => "- ", [HEADING, NUMBER]);
export const numbers = prefixed(NUMBER, (index) => `${index + 1}. `, [HEADING, BULLET]);
export const quote = prefixed(QUOTE, () => "> ", []);

const inlineCode = inline("InlineCode", "`");

/** A span within a line, and a fenced block for several lines. */
export const code: Format = {
  isActive: (state) => inlineCode.isActive(state) || enclosing(state, "FencedCode") !== null,
  toggle(state) {
    const block = enclosing(state, "FencedCode");
    const [open, close] =
      block?.getChildren("CodeMark").map(({ from }) => state.doc.lineAt(from)) ?? [];
    if (open) {
      const opening = { from: open.from, to: Math.min(open.to + 1, state.doc.length) };
      return { changes: [opening, close ? { from: close.from - 1, to: close.to } : []] };
    }
    const [first, ...rest] = selectedLines(state);
    const last = rest.at(-1);
    if (!first || !last) return inlineCode.toggle(state);
    const [{ from }, { to }] = [first, last];
    return {
      changes: [
        { from, insert: "```\n" },
        { from: to, insert: "\n```" },
      ],
      selection: { anchor: from + 4, head: to + 4 },
    };
  },
};

/** Leaves the cursor in whichever part is still to be typed. */
export const link: Format = {
  isActive: (state) => enclosing(state, "Link")?.getChild("URL") != null,
  toggle(state) {
    const around = link.isActive(state) ? enclosing(state, "Link") : null;
    const [open, close] = around?.getChildren("LinkMark") ?? [];
    if (around && open && close) {
      return {
        changes: [
          { from: open.from, to: open.to },
          { from: close.from, to: around.to },
        ],
      };
    }
    const { from, to } = target(state);
    const anchor = from === to ? from + 1 : to + 3;
    return { ...wrap(state, "[", "]()"), selection: { anchor } };
  },
};

/** Adds a table under the cursor's line or table, with its first heading selected. */
export function insertTable(state: EditorState, headings: [string, ...string[]]): TransactionSpec {
  const row = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  const table = [headings, headings.map(() => "---"), headings.map(() => "   ")].map(row).join("");
  const line = state.doc.lineAt(enclosing(state, "Table")?.to ?? state.selection.main.to);
  const followsText = line.number > 1 && state.doc.line(line.number - 1).text.trim() !== "";
  const gap = line.text.trim() ? "\n\n" : followsText ? "\n" : "";
  const anchor = line.to + gap.length + 2;
  return {
    changes: { from: line.to, insert: gap + table },
    selection: { anchor, head: anchor + headings[0].length },
  };
}

/** Replaces the selection, with a space on each side that would otherwise touch a Latin word. */
export function insertPhrase(state: EditorState, phrase: string): TransactionSpec {
  const { from, to } = state.selection.main;
  const before = /[\w.,;:!?`)]\**$/.test(state.sliceDoc(Math.max(0, from - 4), from)) ? " " : "";
  const after = /[\w`]/.test(state.sliceDoc(to, to + 1)) ? " " : "";
  return state.replaceSelection(before + phrase + after);
}

export function linkToFile(name: string): string {
  const label = name.replace(/[[\]]/g, "\\$&");
  return `[${label}](${/[\s()]/.test(name) ? `<${name}>` : name})`;
}
