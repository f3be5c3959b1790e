import { use, useState } from "react";
import type { JsonValue, Template } from "../../api/types.gen";
import { useT } from "../../i18n";
import { change } from "../../state";
import { InBackendContext, useChoices } from "../choices";
import { likelyLookup } from "../conditions/Lookup";
import { finishedMatches } from "../conditions/model";
import { isGroup, memberOf } from "../json";
import { useDraft } from "../parts/hooks";
import type { Place } from "../place";

const PLAIN_KINDS = ["text", "number", "boolean", "group", "list", "empty"] as const;
const WORKED_OUT_KINDS = ["field", "today", "first", "all"] as const;
const LOOKUP_KINDS = ["first", "all"];

type PlainKind = (typeof PLAIN_KINDS)[number];
type Kind = PlainKind | (typeof WORKED_OUT_KINDS)[number] | "length";

function kindOf(value: JsonValue | undefined, template: Template | undefined): Kind {
  if (template?.kind === "first_match") return "first";
  if (template?.kind === "all_matches") return "all";
  if (template && template.operand.kind !== "value") return template.operand.kind;
  if (value === undefined || value === null) return "empty";
  if (typeof value === "object") return isGroup(value) ? "group" : "list";
  if (typeof value === "string") return "text";
  return typeof value === "number" ? "number" : "boolean";
}

/** The value as another kind, keeping what can be kept. */
function converted(place: Place, kind: PlainKind, wasWorkedOut: boolean): JsonValue {
  const text = typeof place.value === "object" || wasWorkedOut ? "" : place.text;
  const values = { text, number: place.number ?? 0, boolean: text !== "false", empty: null };
  if (kind === "group") return {};
  return kind === "list" ? [] : values[kind];
}

export type ValueKindState = ReturnType<typeof useValueKind>;

/** What kind of value stands at a place, and the way to make it another. */
export function useValueKind(place: Place, plain = false) {
  const t = useT();
  const { fields, stateLists, templates } = useChoices();
  // Text that is being typed stays text, even at a moment when it is one field and nothing else.
  const [typed, setTyped] = useState<string[]>([]);
  const written = typeof place.value === "string" && !plain ? place.value : undefined;
  const known = written && !typed.includes(written) ? memberOf(templates, written) : undefined;

  const [template, setTemplate] = useDraft(known, async (next) => {
    if (!next || (next.kind !== "operand" && next.list === "")) return true;
    const whole = "matches" in next ? { ...next, matches: finishedMatches(next.matches) } : next;
    return change({ kind: "template", at: place.at, template: whole });
  });
  const value = kindOf(place.value, template);

  function startOf(kind: Exclude<Kind, PlainKind>): Template {
    const lookup = likelyLookup(stateLists, fields);
    if (kind === "first") return { kind: "first_match", ...lookup, key: null };
    if (kind === "all") return { kind: "all_matches", ...lookup };
    if (kind === "today") return { kind: "operand", operand: { kind, days: 0 } };
    const field = fields.find(({ label }) => label === place.at.at(-1)) ?? fields[0];
    return { kind: "operand", operand: { kind, field: field?.field ?? "" } };
  }

  function changeKind(kind: Kind) {
    if (kind === value) return;
    setTyped([]);
    if (!isPlain(kind)) return setTemplate(startOf(kind));
    void setTemplate(undefined);
    return place.set(converted(place, kind, template !== undefined));
  }

  const inBackend = use(InBackendContext);
  const workedOut = WORKED_OUT_KINDS.filter((kind) => !inBackend || !LOOKUP_KINDS.includes(kind));
  const offered = new Set<Kind>([...PLAIN_KINDS, ...(plain ? [] : workedOut), value]);
  return {
    value,
    template,
    setTemplate,
    change: changeKind,
    setText(text: string) {
      if (text.startsWith("{{") && text.endsWith("}}")) setTyped((all) => [...all, text]);
      return place.set(text);
    },
    options: [...offered].map((kind) => ({
      value: kind,
      label: t(`value-kind-${kind}`),
      hint: isPlain(kind) ? undefined : t(`value-kind-${kind}-hint`),
      disabled: kind === "field" && fields.length === 0,
    })),
  };
}

function isPlain(kind: Kind): kind is PlainKind {
  return PLAIN_KINDS.some((plain) => plain === kind);
}
