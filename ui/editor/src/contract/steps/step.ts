import type { Document, ToolView } from "../../api/types.gen";
import type { Place } from "../place";

export interface StepProps {
  document: Document;
  tool: ToolView;
  /** The root of the contract. */
  contract: Place;
}
