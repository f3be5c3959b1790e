import { expect, test } from "vitest";
import type { AgentStart, FieldPath } from "../api/types.gen";
import { callTree, stepNumber, stretchesOf, type TreeNode, timeAxis } from "./callTree";

function timed(step: FieldPath, start_micros: number, micros: number, agents: AgentStart[] = []) {
  return {
    placement: { step, start_micros, agents },
    trace: { gates: [{ micros, status: "passed" as const }] },
  };
}

function outline(node: TreeNode<ReturnType<typeof timed>>): unknown {
  const span = `${node.start}-${node.end}`;
  if (node.kind === "call") return `${stepNumber(node.step)} ${span}`;
  return [`${node.kind} ${span}`, ...node.children.map(outline)];
}

test("two subagents of one name keep their own calls, however those interleave", () => {
  const group = ["steps", 1, "parallel"];
  const helper = (index: number, call: number, start: number) =>
    timed([...group, index, "steps", call], start, 10, [
      { name: "helper", step: [...group, index] },
    ]);
  const calls = [timed(["steps", 0], 0, 5), helper(0, 0, 5), helper(1, 0, 5), helper(0, 1, 15)];
  expect(outline(callTree(calls))).toEqual([
    "agent 0-25",
    "1 0-5",
    [
      "parallel 5-25",
      ["subagent 5-25", "2.1.1 5-15", "2.1.2 15-25"],
      ["subagent 5-15", "2.2.1 5-15"],
    ],
  ]);
});

test("a subagent's branch is the call that started it", () => {
  const step = ["steps", 0];
  const start = timed(step, 0, 1);
  const tree = callTree([start, timed([...step, "steps", 0], 1, 9, [{ name: "helper", step }])]);
  expect(outline(tree)).toEqual(["agent 0-10", ["subagent 0-10", "1.1 1-10"]]);
  expect(tree.children[0]?.call).toBe(start);
});

test("a skipped gate leaves no gap", () => {
  const statuses = ["passed", "skipped", "stopped"] as const;
  const gates = statuses.map((status) => ({ status, micros: 2 }));
  const stretches = stretchesOf({ ...timed([], 10, 0), trace: { gates } });
  expect(stretches.map(({ start, end }) => `${start}-${end}`)).toEqual(["10-12", "12-16"]);
});

test("a quick call stays visible beside a timeout, unless drawn to scale", () => {
  const calls = [timed([], 0, 100), timed([], 100, 5_000_000)];
  expect(timeAxis(calls, false)(100)).toBeGreaterThan(0.05);
  expect(timeAxis(calls, false)(5_000_100)).toBe(1);
  expect(timeAxis(calls, true)(100)).toBe(100 / 5_000_100);
});

test("calls that took no time have a place", () => {
  expect(timeAxis([timed([], 0, 0)], false)(0)).toBe(0);
});
