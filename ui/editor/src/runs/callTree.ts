import type { FieldPath, Placement } from "../api/types.gen";

interface Timed {
  placement: Pick<Placement, "agents" | "step" | "start_micros">;
  trace: { gates: { micros: number }[] };
}

interface Span {
  start: number;
  end: number;
}

export interface Branch<Call> extends Span {
  kind: "agent" | "subagent" | "parallel";
  step: FieldPath;
  name?: string;
  children: TreeNode<Call>[];
}

export type TreeNode<Call> = Branch<Call> | (Span & { kind: "call"; call: Call });

/** How people count a step: `steps.1.parallel.0` is "2.1". */
export function stepNumber(step: FieldPath): string {
  return step.flatMap((key) => (typeof key === "number" ? key + 1 : [])).join(".");
}

/** The subagents and parallel groups that hold a call, outermost first. */
function holdersOf({ agents, step }: Timed["placement"]) {
  const groups = step.flatMap((key, index) =>
    key === "parallel" ? { kind: "parallel" as const, step: step.slice(0, index) } : [],
  );
  const subagents = agents.map((agent) => ({ kind: "subagent" as const, ...agent }));
  return [...groups, ...subagents].sort((one, other) => one.step.length - other.step.length);
}

/** The calls under the agents and groups that made them. Each branch spans all that it holds. */
export function callTree<Call extends Timed>(calls: Call[]): Branch<Call> {
  const root: Branch<Call> = { kind: "agent", step: [], start: 0, end: 0, children: [] };
  const branches = new Map<string, Branch<Call>>();
  for (const call of calls) {
    const start = call.placement.start_micros;
    const end = call.trace.gates.reduce((time, { micros }) => time + micros, start);
    let parent = root;
    root.end = Math.max(root.end, end);
    for (const holder of holdersOf(call.placement)) {
      const key = JSON.stringify(holder);
      const branch = branches.get(key) ?? { ...holder, start, end, children: [] };
      if (!branches.has(key)) parent.children.push(branch);
      branches.set(key, branch);
      branch.start = Math.min(branch.start, start);
      branch.end = Math.max(branch.end, end);
      parent = branch;
    }
    parent.children.push({ kind: "call", call, start, end });
  }
  return root;
}

/** When a call entered each gate, and when it left the last. */
export function momentsOf({ placement, trace }: Timed): number[] {
  let time = placement.start_micros;
  const ends = trace.gates.map(({ micros }) => {
    time += micros;
    return time;
  });
  return [placement.start_micros, ...ends];
}

/**
 * Where each of the calls' moments lies, from 0 to 1.
 *
 * A gate takes microseconds and a timeout seconds, so to scale most calls are a hairline. Otherwise
 * each stretch between two moments is drawn by its fourth root, which keeps order and overlap.
 */
export function timeAxis(calls: Timed[], toScale: boolean): (micros: number) => number {
  const moments = [...new Set([0, ...calls.flatMap(momentsOf)])].sort((one, other) => one - other);
  const places = new Map<number, number>();
  let length = 0;
  moments.forEach((moment, index) => {
    length += (moment - (moments[index - 1] ?? 0)) ** (toScale ? 1 : 0.25);
    places.set(moment, length);
  });
  return (micros) => (places.get(micros) ?? 0) / (length || 1);
}
