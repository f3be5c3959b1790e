import { CircleAlert, CircleCheck, Info, Lightbulb, TriangleAlert } from "lucide-react";

/** Colour never stands alone: each tone has its icon. */
export const TONE_ICONS = {
  neutral: Info,
  accent: Lightbulb,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export type Tone = keyof typeof TONE_ICONS;
