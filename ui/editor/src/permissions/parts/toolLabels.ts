import { createContext, use } from "react";
import type { HostToolChoice } from "../../api/types.gen";

export const KnownTools = createContext<HostToolChoice[] | undefined>(undefined);

/** Names the project's tools as the library does, without `mcp__<server>__`. */
export function useToolLabel() {
  const tools = use(KnownTools);
  return (name: string) => tools?.find((tool) => tool.name === name)?.label ?? name;
}
