import { parse, type VariableReference, Visitor } from "@fluent/syntax";
import { expect, test } from "vitest";
import { LANGUAGES, type Language, sourcesOf } from "./catalog";

const code = import.meta.glob<string>(["../**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

class Variables extends Visitor {
  names = new Set<string>();

  visitVariableReference(node: VariableReference) {
    this.names.add(node.id.name);
  }
}

function entriesOf(language: Language) {
  return sourcesOf(language).flatMap((source) => parse(source, {}).body);
}

function messagesOf(language: Language) {
  return entriesOf(language)
    .filter((entry) => entry.type === "Message")
    .map((message) => {
      const variables = new Variables();
      variables.visit(message);
      return [message.id.name, [...variables.names].sort()] as const;
    });
}

/** The ids in `t("a")` and in `t(condition ? "a" : "b")`. */
function literalIds(source: string): string[] {
  const calls = /\b(?:t|getT\(\))\(\s*(?:"([^"]+)"|[^()?]+\?\s*"([^"]+)"\s*:\s*"([^"]+)")/g;
  return [...source.matchAll(calls)].flatMap((match) => match.slice(1).filter(Boolean));
}

test.each(LANGUAGES)("every %s file parses", (language) => {
  const junk = entriesOf(language).filter((entry) => entry.type === "Junk");
  expect(junk.map((entry) => entry.content)).toEqual([]);
});

test.each(LANGUAGES)("no %s id is defined twice", (language) => {
  const ids = messagesOf(language).map(([id]) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test("both languages have the same ids and variables", () => {
  expect(Object.fromEntries(messagesOf("zh-CN"))).toEqual(Object.fromEntries(messagesOf("en")));
});

test("every id that the code names is defined", () => {
  const defined = new Map(messagesOf("en"));
  const used = Object.entries(code).flatMap(([path, source]) =>
    literalIds(source).map((id) => ({ path, id })),
  );
  expect(used).not.toEqual([]);
  expect(used.filter(({ id }) => !defined.has(id))).toEqual([]);
});
