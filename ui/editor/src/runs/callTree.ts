import type { FieldPath, GateRecord, Placement } from "../api/types.gen";

interface Timed {
  placement: Pick<Placement, "agents" | "step" | "start_micros">;
  trace: { gates: Pick<GateRecord, "micros" | "status">[] };
}

interface Span {
  start: number;
  end: number;
}

export interface TreeNode<Call> extends Span {
  kind: "agent" | "subagent" | "parallel" | "call";
  step: FieldPath;
  /** For a subagent, the call that started it. */
  call?: Call;
  children: TreeNode<Call>[];
}

/** How people count a step: `steps.1.parallel.0` is "2.1". */
export function stepNumber(step: FieldPath): string {
  return step.flatMap((key) => (typeof key === "number" ? key + 1 : [])).join(".");
}

/** The subagents and parallel groups that hold a call, outermost first. */
function holdersOf({ agents, step }: Timed["placement"]) {
  const groups = step.flatMap((key, index) =>
    key === "parallel" ? { kind: "parallel" as const, step: step.slice(0, index) } : [],
  );
  const subagents = agents.map(({ step }) => ({ kind: "subagent" as const, step }));
  return [...groups, ...subagents].sort((one, other) => one.step.length - other.step.length);
}

function endOf({ placement, trace }: Timed): number {
  return trace.gates.reduce((time, { micros }) => time + micros, placement.start_micros);
}

/** The calls under the agents and groups that made them. Each branch spans all that it holds. */
export function callTree<Call extends Timed>(calls: Call[]): TreeNode<Call> {
  const root: TreeNode<Call> = { kind: "agent", step: [], start: 0, end: 0, children: [] };
  const nodes = new Map<string, TreeNode<Call>>();
  for (const call of calls) {
    const { step, start_micros: start } = call.placement;
    const end = endOf(call);
    let parent = root;
    root.end = Math.max(root.end, end);
    for (const holder of [...holdersOf(call.placement), { kind: "call" as const, step }]) {
      const key = holder.step.join(".");
      // The call that starts a subagent has the same step, and so becomes its branch.
      const node = nodes.get(key) ?? { ...holder, start, end, children: [] };
      if (!nodes.has(key)) parent.children.push(node);
      nodes.set(key, node);
      node.kind = holder.kind;
      node.start = Math.min(node.start, start);
      node.end = Math.max(node.end, end);
      parent = node;
    }
    parent.call = call;
  }
  return root;
}

/** When a call was at each gate. The moment spent on skipping one goes to the next, to leave no gap. */
export function stretchesOf<Call extends Timed>({ placement, trace }: Call) {
  const stretches: (Span & { record: Call["trace"]["gates"][number] })[] = [];
  let end = placement.start_micros;
  for (const record of trace.gates) {
    end += record.micros;
    const start = stretches.at(-1)?.end ?? placement.start_micros;
    if (record.status !== "skipped") stretches.push({ record, start, end });
  }
  return stretches;
}

function momentsOf(call: Timed): number[] {
  return [call.placement.start_micros, ...stretchesOf(call).map(({ end }) => end), endOf(call)];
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
