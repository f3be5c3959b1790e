import type { ComponentType } from "react";
import type { FieldPath } from "../../api/types.gen";
import { isWithin } from "../place";
import { BackendStep } from "./BackendStep";
import { BehaviorStep } from "./BehaviorStep";
import { DescriptionStep } from "./DescriptionStep";
import { ErrorsStep } from "./ErrorsStep";
import { ExamplesStep } from "./ExamplesStep";
import { InputStep } from "./InputStep";
import { MocksStep } from "./MocksStep";
import { NameStep } from "./NameStep";
import { OutputStep } from "./OutputStep";
import { RulesStep } from "./RulesStep";
import type { StepProps } from "./step";

export interface Step {
  id: string;
  /** Its place among the six elements. */
  number?: number;
  /** The fields that it edits, as dotted paths. The first step that has a field takes it. */
  keys: string[];
  Form: ComponentType<StepProps>;
}

export const STEPS: Step[] = [
  { id: "name", number: 1, keys: ["name", "granularity", "group"], Form: NameStep },
  { id: "description", number: 2, keys: ["description"], Form: DescriptionStep },
  { id: "input", number: 3, keys: ["input"], Form: InputStep },
  { id: "output", number: 4, keys: ["output"], Form: OutputStep },
  { id: "errors", number: 5, keys: ["errors"], Form: ErrorsStep },
  { id: "behavior", number: 6, keys: ["behavior"], Form: BehaviorStep },
  { id: "rules", keys: ["rules", "policies"], Form: RulesStep },
  { id: "mocks", keys: ["run.mock"], Form: MocksStep },
  { id: "backend", keys: ["run"], Form: BackendStep },
  { id: "examples", keys: ["samples", "triggers"], Form: ExamplesStep },
];

/** Undefined for the file as a whole, and for a key that the form does not know. */
export function stepOf(field: FieldPath): Step | undefined {
  return STEPS.find(({ keys }) => keys.some((own) => isWithin(field, own.split("."))));
}
