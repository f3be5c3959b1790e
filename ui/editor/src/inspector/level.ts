import { create } from "zustand";
import type { Level } from "../api/types.gen";

export type SkillLevel = Exclude<Level, "whole">;

/** The level of a skill that the inspector shows. The editor moves it to what is being edited. */
export const useLevel = create<SkillLevel>(() => "start");

export function showLevel(level: SkillLevel) {
  useLevel.setState(level);
}
