// Conditions while they are being built, when a row may still have a blank in it.
import type {
  Comparison,
  Condition,
  FieldChoice,
  JsonValue,
  LookupMatch,
  Operand,
  ValueKind,
} from "../../api/types.gen";

export type Group = Extract<Condition, { kind: "group" }>;
export type Subject = Extract<Operand, { kind: "field" | "length" }>;

/** A value that has not been entered. It is known by its identity, and is never sent. */
export const BLANK: Operand = { kind: "value", value: null };

export function asGroup(condition: Condition | undefined): Group {
  if (condition?.kind === "group") return condition;
  const always = !condition || (condition.kind === "fixed" && condition.value);
  return { kind: "group", join: "all", items: always ? [] : [condition] };
}

export function finishedMatches(matches: LookupMatch[]): LookupMatch[] {
  return matches.filter(({ key, equals }) => key !== "" && equals !== BLANK);
}

/** What is complete enough to be written, if anything is. */
export function finished(condition: Condition): Condition | null {
  switch (condition.kind) {
    case "group": {
      const items = condition.items.flatMap((item) => finished(item) ?? []);
      return items.length > 0 ? { ...condition, items } : null;
    }
    case "compare":
      return condition.right === BLANK ? null : condition;
    case "lookup":
      return condition.list ? { ...condition, matches: finishedMatches(condition.matches) } : null;
    case "source":
      return condition.source.trim() ? condition : null;
    default:
      return condition;
  }
}

/** What the left side of a row is like, which decides the rest of the row. */
export interface Traits {
  kind: ValueKind;
  choices: JsonValue[];
  is_date: boolean;
}

export const ANYTHING: Traits = { kind: "any", choices: [], is_date: false };

export function traitsOf(operand: Operand, fields: FieldChoice[]): Traits {
  if (operand.kind === "length") return { ...ANYTHING, kind: "integer" };
  const field = operand.kind === "field" && fields.find(({ field }) => field === operand.field);
  return field || ANYTHING;
}

export function isFreeText({ kind, is_date }: Traits): boolean {
  return kind === "text" && !is_date;
}

export function hasLength(traits: Traits): boolean {
  return traits.kind === "list" || isFreeText(traits);
}

const EQUALITY: Comparison[] = ["equal", "not_equal"];
const ORDER: Comparison[] = ["less", "at_most", "greater", "at_least"];
const MEMBERSHIP: Comparison[] = ["in", "not_in"];
const CONTENT: Comparison[] = ["contains", "not_contains"];
const ENDS: Comparison[] = ["starts_with", "ends_with"];
const PLACES: Comparison[] = ["inside", "not_inside"];

export function comparisonsFor({ kind, is_date }: Traits): Comparison[] {
  if (is_date || kind === "integer" || kind === "number") {
    return [...EQUALITY, ...ORDER, ...MEMBERSHIP];
  }
  if (kind === "text") return [...EQUALITY, ...MEMBERSHIP, ...CONTENT, ...ENDS, ...PLACES];
  if (kind === "choice") return [...EQUALITY, ...MEMBERSHIP];
  if (kind === "boolean") return EQUALITY;
  if (kind === "list") return CONTENT;
  return kind === "object" ? [] : [...EQUALITY, ...ORDER, ...MEMBERSHIP, ...CONTENT, ...ENDS];
}

export function isOrdering(comparison: Comparison): boolean {
  return ORDER.includes(comparison);
}

export function takesFolder(comparison: Comparison): boolean {
  return PLACES.includes(comparison);
}

export function takesList(comparison: Comparison): boolean {
  return MEMBERSHIP.includes(comparison);
}

/** A new row about a field. */
export function rowAbout(left: Subject, fields: FieldChoice[]): Condition {
  const traits = traitsOf(left, fields);
  const [comparison] = comparisonsFor(traits);
  if (!comparison) return { kind: "present", field: left.field, present: true };
  const right: Operand = traits.kind === "boolean" ? { kind: "value", value: true } : BLANK;
  return { kind: "compare", left, comparison, right };
}

/** The right side, carried over to another comparison. */
export function rightFor(right: Operand, from: Comparison, to: Comparison): Operand {
  if (takesList(from) === takesList(to)) return right;
  if (right === BLANK || right.kind !== "value") return BLANK;
  const value = Array.isArray(right.value) ? right.value[0] : [right.value];
  return value === undefined ? BLANK : { kind: "value", value };
}
