// The pickers' form of `Tool(specifier)`. What a rule then covers is for the engine to say.
import type { HostToolChoice, SpecifierKind } from "../../api/types.gen";

/** What each choice writes before and after the user's text. */
const AFFIXES = {
  starts: ["", " *"],
  command: ["", ""],
  named: ["", ""],
  project: ["/", ""],
  home: ["~/", ""],
  absolute: ["//", ""],
  domain: ["domain:", ""],
  subdomains: ["domain:*.", ""],
  agent: ["", ""],
  skill: ["", ""],
  written: ["", ""],
} as const;

export type Shape = keyof typeof AFFIXES;

const SHAPES: Record<SpecifierKind, Shape[]> = {
  command: ["starts", "command"],
  path: ["named", "project", "home", "absolute"],
  domain: ["domain", "subdomains"],
  agent: ["agent"],
  skill: ["skill"],
};

export interface Target {
  tool: string;
  /** Null for every call of the tool. */
  shape: Shape | null;
  text: string;
}

export function shapesOf(tool: string, tools: HostToolChoice[]): Shape[] {
  const kind = tools.find(({ name }) => name === tool.trim())?.specifier;
  return kind ? SHAPES[kind] : [];
}

export function readTarget(rule: string, tools: HostToolChoice[]): Target {
  const [, tool = rule, specifier] = /^(.*?)\((.*)\)$/s.exec(rule.trim()) ?? [];
  if (!specifier) return { tool, shape: null, text: "" };
  const readings = shapesOf(tool, tools).flatMap((shape) => {
    const [start, end] = AFFIXES[shape];
    const text = specifier.slice(start.length, specifier.length - end.length);
    return text && start + text + end === specifier ? [{ tool, shape, text }] : [];
  });
  const [closest] = readings.sort((one, other) => one.text.length - other.text.length);
  return closest ?? { tool, shape: "written", text: specifier };
}

/** Null while a part is blank, as a blank specifier would cover every call. */
export function writtenTarget({ shape, ...typed }: Target) {
  const [tool, text] = [typed.tool.trim(), typed.text.trim()];
  if (!tool || (shape && !text)) return null;
  if (!shape) return { tool, specifier: null };
  const [start, end] = AFFIXES[shape];
  // A path is often pasted whole, and a second slash would start it somewhere else.
  const rest = start.endsWith("/") ? text.replace(/^(~?\/)+/, "") : text;
  return rest ? { tool, specifier: start + rest + end } : null;
}

export function ruleText(target: Target): string | null {
  const written = writtenTarget(target);
  if (!written) return null;
  return written.specifier === null ? written.tool : `${written.tool}(${written.specifier})`;
}
