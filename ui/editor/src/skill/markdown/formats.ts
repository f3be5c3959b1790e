import { Prec } from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";
import { Bold, Code, Heading, Italic, Link, List, ListOrdered, Quote } from "lucide-react";
import {
  bold,
  bullets,
  code,
  type Format,
  heading,
  italic,
  link,
  numbers,
  quote,
} from "./commands";

/** The toolbar's toggles, in its groups. */
export const FORMAT_GROUPS = [
  [
    { name: "heading", format: heading, icon: Heading, shortcut: "mod+shift+h" },
    { name: "bold", format: bold, icon: Bold, shortcut: "mod+b" },
    { name: "italic", format: italic, icon: Italic, shortcut: "mod+i" },
    { name: "code", format: code, icon: Code, shortcut: "mod+shift+c" },
  ],
  [
    { name: "bullets", format: bullets, icon: List, shortcut: "mod+shift+8" },
    { name: "numbers", format: numbers, icon: ListOrdered, shortcut: "mod+shift+7" },
    { name: "quote", format: quote, icon: Quote, shortcut: "mod+shift+9" },
    { name: "link", format: link, icon: Link, shortcut: "mod+shift+k" },
  ],
];

export const FORMATS = FORMAT_GROUPS.flat();

export function commandOf(edit: Format["toggle"]): Command {
  return (view) => {
    if (view.state.readOnly) return false;
    view.dispatch(edit(view.state), { scrollIntoView: true });
    return true;
  };
}

export const formatKeys = Prec.high(
  keymap.of(
    FORMATS.map(({ format, shortcut }) => ({
      key: shortcut.replaceAll("+", "-"),
      run: commandOf(format.toggle),
    })),
  ),
);
