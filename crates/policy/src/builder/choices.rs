//! What the pickers offer.

use serde_json::Value;
use toolwright_formats::Project;
use toolwright_formats::contract::schema::{ValueKind, properties};
use toolwright_formats::contract::{Contract, Mock, MockAnswer};

use super::{FieldChoice, Join, Operand, StateList, guard};
use crate::path::{INPUT, Path, STEPS};
use crate::schema::{may_be_absent, resolved};

/// References can multiply a small schema into more fields than anyone could pick from.
const MAX_FIELDS: usize = 2000;

/// Every field of the input, each object before those inside it.
pub fn field_choices(input_schema: &Value) -> Vec<FieldChoice> {
    let mut choices = Vec::new();
    add_fields(input_schema, &[resolved(input_schema, input_schema)], &Path::new(INPUT), false, &mut choices);
    let in_text = |choice: &FieldChoice| {
        let paths: Vec<Path> = Operand::Field { field: choice.field.clone() }.path().into_iter().collect();
        match guard::write(&paths, Join::All, &choices) {
            guards if guards.is_empty() => format!("{{{{ {} }}}}", choice.field),
            guards => format!("{{{{ {} if {} else \"\" }}}}", choice.field, Join::All.write(&guards)),
        }
    };
    choices.iter().map(|choice| FieldChoice { in_text: in_text(choice), ..choice.clone() }).collect()
}

/// What a scenario can take from its earlier call `id`. A value that is absent there is a mistake, so none is
/// guarded. Of a list, the fields of its first item are offered.
pub fn step_choices(id: &str, input_schema: &Value, result_schema: &Value) -> Vec<FieldChoice> {
    let (step, mut choices) = (Path::new(STEPS).join(id), Vec::new());
    let outcome = serde_json::json!({"properties": {"outcome": {"type": "string"}}});
    for (schema, at) in [(result_schema, step.join("result")), (input_schema, step.join("input")), (&outcome, step)] {
        add_fields(schema, &[resolved(schema, schema)], &at, false, &mut choices);
    }
    let unguarded =
        |choice: FieldChoice| FieldChoice { optional: false, in_text: format!("{{{{ {} }}}}", choice.field), ..choice };
    choices.into_iter().map(unguarded).collect()
}

/// Adds the fields of the last of `objects`, which holds the schemas from the top down to `at`.
fn add_fields(root: &Value, objects: &[&Value], at: &Path, optional: bool, choices: &mut Vec<FieldChoice>) {
    let Some(object) = objects.last() else { return };
    for (name, property) in properties(object) {
        if choices.len() == MAX_FIELDS {
            return;
        }
        let (path, property) = (at.join(name), resolved(root, property));
        let optional = optional || may_be_absent(root, object, name);
        choices.push(FieldChoice {
            field: path.to_string(),
            label: path.label(),
            kind: ValueKind::of(property),
            is_date: matches!(property["format"].as_str(), Some("date" | "date-time")),
            choices: property["enum"].as_array().cloned().unwrap_or_default(),
            optional,
            in_text: String::new(),
        });
        if !objects.iter().any(|outer| std::ptr::eq(*outer, property)) {
            let (inner, path) = match property.get("items").filter(|_| at.variable == STEPS) {
                Some(items) => (resolved(root, items), path.join("0")),
                None => (property, path),
            };
            add_fields(root, &[objects, &[property, inner]].concat(), &path, optional, choices);
        }
    }
}

pub fn state_lists(project: &Project) -> Vec<StateList> {
    let mut lists: Vec<StateList> = Vec::new();
    for contract in project.tools.iter().map(|tool| &tool.contract) {
        for mock in &contract.run.mock {
            let Some(name) = &mock.record else { continue };
            let index = lists.iter().position(|list| list.name == *name).unwrap_or_else(|| {
                lists.push(StateList { name: name.clone(), keys: Vec::new() });
                lists.len() - 1
            });
            for key in result_keys(contract, mock) {
                if !lists[index].keys.contains(key) {
                    lists[index].keys.push(key.clone());
                }
            }
        }
    }
    lists
}

fn result_keys<'a>(contract: &'a Contract, mock: &'a Mock) -> Vec<&'a String> {
    match &mock.answer {
        MockAnswer::Result(Value::Object(fields)) => fields.keys().collect(),
        _ => contract.output.schema.iter().flat_map(properties).map(|(name, _)| name).collect(),
    }
}
