import type { Edit, FieldPath, JsonValue, Key } from "../api/types.gen";
import { edit } from "../state";
import { isGroup, memberOf, textOf } from "./json";

/** One place in the contract as it is written, and the smallest edits to it. */
export class Place {
  constructor(
    readonly at: FieldPath,
    /** Undefined where nothing is written. It may be of any type. */
    readonly value: JsonValue | undefined,
    /** Spells out a shorthand above this place, before anything is written here. */
    private readonly expansion: Edit[] = [],
    /** The part that a lone value here stands for. */
    private readonly mainKey?: string,
  ) {}

  /** Whether anything is written here. An empty value counts as absent. */
  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get text(): string {
    return textOf(this.value);
  }

  get number(): number | null {
    const number = this.text.trim() === "" ? Number.NaN : Number(this.text);
    return Number.isFinite(number) ? number : null;
  }

  /** How the engine's maps name this place. */
  get dotted(): string {
    return this.at.join(".");
  }

  /** A group that may be written as its main part alone, until it has another. */
  shortFor(mainKey: string): Place {
    return new Place(this.at, this.value, this.expansion, mainKey);
  }

  get(key: string): Place {
    const { at, value, expansion, mainKey } = this;
    if (isGroup(value)) return new Place([...at, key], memberOf(value, key), expansion);
    if (key === mainKey) return new Place(at, value, expansion);
    if (!mainKey || !this.present) return new Place([...at, key], undefined, expansion);
    const spelledOut: Edit = { op: "set", at, value: { [mainKey]: value ?? null } };
    return new Place([...at, key], undefined, [...expansion, spelledOut]);
  }

  keys(): string[] {
    return isGroup(this.value) ? Object.keys(this.value) : [];
  }

  items(): Place[] {
    const items = Array.isArray(this.value) ? this.value : [];
    return items.map((item, index) => new Place([...this.at, index], item));
  }

  /** The items of a list of texts, where a lone text stands for a list of one. */
  textItems(): Place[] {
    return this.present && !Array.isArray(this.value) ? [this] : this.items();
  }

  texts(): string[] {
    return this.textItems().map((item) => item.text);
  }

  editsToSet(value: JsonValue): Edit[] {
    return [...this.expansion, { op: "set", at: this.at, value }];
  }

  set = (value: JsonValue) => edit(...this.editsToSet(value));

  /** Leaves what is above it, even if that is now empty. */
  remove = () => edit({ op: "remove", at: this.at });

  /** Takes the groups that it leaves empty with it. */
  clear = () => edit({ op: "clear", at: this.at });

  /** For an optional field, which is not written when it is blank. */
  setOrClear = (value: JsonValue) => (isBlank(value) ? this.clear() : this.set(value));

  /** The same, in a group that must outlive it. */
  setOrRemove = (value: JsonValue) => (isBlank(value) ? this.remove() : this.set(value));

  setTexts = (texts: string[]) => {
    const staysAlone = texts.length === 1 && typeof this.value === "string";
    return this.setOrClear(staysAlone ? (texts[0] ?? null) : texts);
  };

  /** With no index, at the end. */
  insert = (value: JsonValue, index?: number) =>
    this.present && typeof this.value !== "object"
      ? this.set([this.value ?? null, value])
      : edit(...this.expansion, { op: "insert", at: this.at, index, value });

  /** An emptied list or group goes too. */
  drop(key: Key): Promise<boolean> {
    const size = Array.isArray(this.value) ? this.value.length : this.keys().length;
    return size > 1 ? edit({ op: "remove", at: [...this.at, key] }) : this.clear();
  }

  move = (from: number, to: number) => edit({ op: "move", at: this.at, from, to });

  rename = (to: string) => edit({ op: "rename", at: this.at, to });
}

function isBlank(value: JsonValue): boolean {
  return value === null || value === "" || (Array.isArray(value) && value.length === 0);
}

export function isWithin(field: FieldPath, outer: FieldPath): boolean {
  return outer.every((key, index) => field[index] === key);
}
