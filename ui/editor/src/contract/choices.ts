import { createContext, use, useState } from "react";
import type { FieldChoice, StateList, Template, ToolView } from "../api/types.gen";
import { sameJson } from "./json";
import { Place } from "./place";

/** What the pickers anywhere in the form offer. */
interface Choices {
  /** For the controls that a disabled fieldset does not reach. */
  disabled: boolean;
  fields: FieldChoice[];
  stateLists: StateList[];
  templates: Record<string, Template>;
}

export const ChoicesContext = createContext<Choices>({
  disabled: true,
  fields: [],
  stateLists: [],
  templates: {},
});

export const ErrorsContext = createContext(new Place(["errors"], undefined));

/** True within a real backend, whose values can hold secrets and cannot read what mocks record. */
export const InBackendContext = createContext(false);

export function useChoices(): Choices {
  return use(ChoicesContext);
}

/** Keeps a value's identity while it stays equal, as every reply is a fresh copy. */
function useSteady<T>(value: T): T {
  const [steady, setSteady] = useState(value);
  if (!sameJson(steady, value)) setSteady(value);
  return steady;
}

export function useSteadyChoices(tool: ToolView, contract: Place) {
  return {
    choices: useSteady<Choices>({
      disabled: !tool.editable,
      fields: useSteady(tool.fields),
      stateLists: tool.state_lists,
      templates: tool.templates,
    }),
    errors: useSteady(contract.get("errors")),
  };
}
