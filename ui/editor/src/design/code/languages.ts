import { javascript } from "@codemirror/lang-javascript";
import { json } from "@codemirror/lang-json";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { python } from "@codemirror/lang-python";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { StreamLanguage } from "@codemirror/language";
import { shell } from "@codemirror/legacy-modes/mode/shell";

const githubMarkdown = () => markdown({ base: markdownLanguage });

export const LANGUAGE_SUPPORT = {
  text: () => [],
  markdown: () => yamlFrontmatter({ content: githubMarkdown() }),
  yaml,
  json,
  python,
  javascript: () => javascript({ typescript: true }),
  shell: () => StreamLanguage.define(shell),
};

export type CodeLanguage = keyof typeof LANGUAGE_SUPPORT;

const FILE_ENDINGS: [RegExp, CodeLanguage][] = [
  [/\.(md|markdown)$/i, "markdown"],
  [/\.ya?ml$/i, "yaml"],
  [/\.jsonc?$/i, "json"],
  [/\.py$/i, "python"],
  [/\.[cm]?[jt]s$/i, "javascript"],
  [/\.(ba|z)?sh$/i, "shell"],
];

export function languageOfPath(path: string): CodeLanguage {
  return FILE_ENDINGS.find(([ending]) => ending.test(path))?.[1] ?? "text";
}
