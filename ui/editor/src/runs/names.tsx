import type { RecordedCall } from "../api/types.gen";
import { isGroup, textOf } from "../contract/json";
import { type Translator, useT } from "../i18n";

/** The host's tool that starts a subagent. */
export const AGENT_TOOL = "Agent";

/** A scenario calls these for its other steps, and people know them by what they do. */
const HOST_TOOLS = new Map([
  [AGENT_TOOL, { id: "subagent", subject: "subagent_type" }],
  ["Skill", { id: "skill", subject: "skill" }],
]);

export function toolName(t: Translator, tool: string): string {
  const known = HOST_TOOLS.get(tool);
  return known ? t(`runs-${known.id}-tool`) : tool;
}

export function callName(t: Translator, { call: { input }, trace }: RecordedCall): string {
  const known = HOST_TOOLS.get(trace.tool);
  if (!known || !isGroup(input)) return trace.tool;
  return t(`runs-${known.id}-named`, { name: textOf(input[known.subject]) });
}

/** A tool's own name is set as code, and words are not. */
export function Name({ tool, call }: { tool: string; call?: RecordedCall }) {
  const t = useT();
  const Tag = HOST_TOOLS.has(tool) ? "span" : "code";
  return <Tag>{call ? callName(t, call) : toolName(t, tool)}</Tag>;
}
