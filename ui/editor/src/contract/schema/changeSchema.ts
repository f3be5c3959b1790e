import type { FieldPath, SchemaChange, SchemaView } from "../../api/types.gen";
import { change } from "../../state";
import { Place } from "../place";

export function changeSchema(at: FieldPath, what: SchemaChange): Promise<boolean> {
  return change({ kind: "schema", at, change: what });
}

type Keyword = "description" | "format" | "pattern" | "default";

export function keywordOf(schema: SchemaView, keyword: Keyword): Place {
  return new Place([...schema.at, keyword], schema[keyword]);
}
