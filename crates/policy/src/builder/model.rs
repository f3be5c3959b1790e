//! The shapes that the pickers can build.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_formats::named_enum;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Condition {
    /// Always, or never.
    Fixed { value: bool },
    /// All, or any, of `items`. An empty group always holds.
    Group { join: Join, items: Vec<Condition> },
    /// `left` is a field. For `in` and `not_in`, `right` is a list value or a list field.
    Compare { left: Operand, comparison: Comparison, right: Operand },
    /// Whether an optional field, such as `input.cabin`, was given.
    Present { field: String, present: bool },
    /// Whether the shell command in `field` is, or is not, of this kind.
    Command { field: String, test: CommandTest, holds: bool },
    /// Whether the mock's list `state.<list>` has an item that meets all of `matches`.
    Lookup { list: String, matches: Vec<LookupMatch>, found: bool },
    /// Jinja that the pickers cannot show. It is kept as written.
    Source { source: String },
}

named_enum! {
    Join {
        All = "all",
        Any = "any",
    }
}

named_enum! {
    /// Dates compare with the ordering ones: less is earlier.
    Comparison {
        Equal = "equal",
        NotEqual = "not_equal",
        Less = "less",
        AtMost = "at_most",
        Greater = "greater",
        AtLeast = "at_least",
        In = "in",
        NotIn = "not_in",
        Contains = "contains",
        NotContains = "not_contains",
        StartsWith = "starts_with",
        EndsWith = "ends_with",
        /// A path is inside a folder, once its `..` are worked out.
        Inside = "inside",
        NotInside = "not_inside",
    }
}

named_enum! {
    CommandTest {
        ReadOnly = "read_only",
        Destructive = "destructive",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Operand {
    /// A path such as `input.passenger.age`.
    Field {
        field: String,
    },
    /// How many items or characters a field has.
    Length {
        field: String,
    },
    Value {
        value: Value,
    },
    /// Today's date, moved by `days`.
    Today {
        days: i32,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LookupMatch {
    /// A field of the list's items.
    pub key: String,
    pub equals: Operand,
}

/// A field that a condition or a template can read.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FieldChoice {
    /// Such as `input.passenger.age`: valid Jinja as it stands.
    pub field: String,
    /// The same for people: `passenger.age`.
    pub label: String,
    pub kind: toolwright_formats::contract::schema::ValueKind,
    /// Its format is `date` or `date-time`.
    pub is_date: bool,
    pub choices: Vec<Value>,
    /// It may be absent: not required, and with no default.
    pub optional: bool,
    /// What to put in a text so that it shows the field, or nothing if that is absent.
    pub in_text: String,
}

/// A list in `state` that some mock of the project records to.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StateList {
    pub name: String,
    /// The fields that its items are known to have.
    pub keys: Vec<String>,
}

/// A value in a mock's result or a policy's `set`, as the form shows it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Template {
    /// One value that keeps its type: `{{ input.seat }}`.
    Operand { operand: Operand },
    /// The first item of `state.<list>` that meets `matches`, or its field `key`. Null if none does.
    FirstMatch { list: String, matches: Vec<LookupMatch>, key: Option<String> },
    /// All the items of `state.<list>` that meet `matches`.
    AllMatches { list: String, matches: Vec<LookupMatch> },
}
