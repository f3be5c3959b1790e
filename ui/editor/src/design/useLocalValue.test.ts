import { act, renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { useLocalValue } from "./useLocalValue";

function field(initial: string) {
  const sent: string[] = [];
  const waiting: (() => void)[] = [];
  const onChange = (value: string) => {
    sent.push(value);
    return new Promise<void>((resolve) => waiting.push(resolve));
  };
  const { result, rerender } = renderHook((value) => useLocalValue(value, onChange), {
    initialProps: initial,
  });
  return {
    sent,
    result,
    changeElsewhere: rerender,
    type: (value: string) => act(() => result.current.change(value)),
    async answer(value: string) {
      rerender(value);
      await act(async () => waiting.shift()?.());
    },
  };
}

test("a late answer does not take back newer typing", async () => {
  const { type, answer, changeElsewhere, result } = field("");
  type("a");
  type("ab");
  await answer("a");
  expect(result.current.value).toBe("ab");
  await answer("ab");
  changeElsewhere("undone");
  expect(result.current.value).toBe("undone");
});

test("a refused edit gives way to the owner's value", async () => {
  const { type, answer, result } = field("kept");
  type("refused");
  await answer("kept");
  expect(result.current.value).toBe("kept");
});

test("composition is neither replaced nor sent until it ends", () => {
  const { type, changeElsewhere, result, sent } = field("");
  act(() => result.current.startComposition());
  changeElsewhere("from disk");
  expect(result.current.value).toBe("");
  type("zhou");
  type("周");
  expect(sent).toEqual([]);
  act(() => result.current.endComposition());
  expect(sent).toEqual(["周"]);
  expect(result.current.value).toBe("周");
});
