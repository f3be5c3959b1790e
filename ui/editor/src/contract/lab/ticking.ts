import type { LabField } from "../../api/types.gen";

export const isInside = (path: string, parent: string) => path.startsWith(`${parent}.`);

const covers = (kept: string, path: string) => kept === path || isInside(path, kept);

export const isTicked = (kept: string[], path: string) => kept.some((one) => covers(one, path));

/** A ticked field stands for all that it holds. */
export function tick(kept: string[], path: string): string[] {
  return [...kept.filter((one) => !covers(path, one)), path];
}

/** A ticked field above it gives way to the other fields that it holds. */
export function untick(kept: string[], path: string, fields: LabField[]): string[] {
  const apart = (other: string) => !covers(other, path) && !covers(path, other);
  const left = kept.filter(apart);
  for (const { path: other } of fields) {
    if (apart(other) && isTicked(kept, other) && !isTicked(left, other)) left.push(other);
  }
  return left;
}
