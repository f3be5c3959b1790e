// Each finding goes to the nearest part of the form that is on the screen, so that none is lost
// in a folded row or at a key that has no control.
import { useEffect, useId, useLayoutEffect } from "react";
import { create } from "zustand";
import type { FieldPath } from "../../api/types.gen";

/** The ids of the parts that show a field's findings. The first to ask has them. */
const parts = new Map<string, string[]>();
let fieldsWithFindings: FieldPath[] = [];
let isScheduled = false;

/** For each part, the fields that it shows. They are JSON, so that equal lists are equal. */
const usePlacement = create<Record<string, string>>(() => ({}));

/** The field and those that hold it, nearest first. */
export function outwardFrom(field: FieldPath): string[] {
  return [...field.keys(), field.length].reverse().map((end) => fieldKey(field.slice(0, end)));
}

export function fieldKey(field: FieldPath): string {
  return JSON.stringify(field);
}

function place() {
  isScheduled = false;
  const placed: Record<string, FieldPath[]> = {};
  for (const field of fieldsWithFindings) {
    const part = outwardFrom(field)
      .map((key) => parts.get(key)?.[0])
      .find(Boolean);
    if (part) placed[part] = [...(placed[part] ?? []), field];
  }
  const entries = Object.entries(placed).map(([part, fields]) => [part, JSON.stringify(fields)]);
  usePlacement.setState(Object.fromEntries(entries), true);
}

function schedule() {
  if (!isScheduled) queueMicrotask(place);
  isScheduled = true;
}

/** Hands out the findings at these fields among the parts. */
export function useFindingsAt(fields: FieldPath[]) {
  const distinct = `[${[...new Set(fields.map(fieldKey))].join()}]`;
  useEffect(() => {
    fieldsWithFindings = JSON.parse(distinct);
    schedule();
  }, [distinct]);
}

/** The fields whose findings fall to the part that stands for `at`. */
export function usePlacedFields(at: FieldPath): FieldPath[] {
  const id = useId();
  const key = fieldKey(at);
  useLayoutEffect(() => {
    parts.set(key, [...(parts.get(key) ?? []), id]);
    schedule();
    return () => {
      const others = parts.get(key)?.filter((other) => other !== id) ?? [];
      if (others.length > 0) parts.set(key, others);
      else parts.delete(key);
      schedule();
    };
  }, [id, key]);
  return JSON.parse(usePlacement((placed) => placed[id] ?? "[]"));
}
