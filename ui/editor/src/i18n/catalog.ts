export const LANGUAGES = ["en", "zh-CN"] as const;
export type Language = (typeof LANGUAGES)[number];

const files = import.meta.glob<string>("../../../../locales/{engine,editor}/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The text of every Fluent file in a language, the engine's and the editor's. */
export function sourcesOf(language: Language): string[] {
  return Object.entries(files)
    .filter(([path]) => path.split("/").at(-2) === language)
    .map(([, source]) => source);
}
