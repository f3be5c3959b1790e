//! Turns what a real backend answered into a mock.

use serde_json::{Map, Value};
use toolwright_chain::Gate;
use toolwright_formats::contract::{Outcome, Tool};
use toolwright_formats::{Edit, Message, field, msg};
use toolwright_policy::Scope;
use toolwright_policy::builder::{Comparison, Condition, FieldChoice, Join, Operand, field_choices};

use crate::session::Session;

impl Session {
    /// The mock comes first, and answers the same input whatever its idempotency key.
    pub(crate) fn mock_of_run(&self, tool: &Tool, run: i64) -> Result<Edit, Message> {
        let trace = self.run(run)?.trace;
        let answer = match (&trace.gates[Gate::Execute as usize].produced, trace.error) {
            _ if !trace.live => None,
            (_, Some(code)) if trace.outcome == Outcome::BusinessError => Some(("error", code.into())),
            (result, _) => result.as_ref().map(|result| ("result", as_plain_data(result))),
        };
        let (key, answer) = answer.ok_or_else(|| msg!("mock-no-live-answer"))?;
        let fields = field_choices(&tool.contract.input);
        let equals = |choice: &FieldChoice| {
            let value = trace.input.executed.get(&choice.label).filter(|value| !value.is_null())?.clone();
            let left = Operand::Field { field: choice.field.clone() };
            Some(Condition::Compare { left, comparison: Comparison::Equal, right: Operand::Value { value } })
        };
        let varies = |choice: &&FieldChoice| Some(&choice.label) != tool.contract.behavior.idempotency_key.as_ref();
        let items: Vec<Condition> = fields.iter().filter(varies).filter_map(equals).collect();
        let when = (!items.is_empty()).then(|| Condition::Group { join: Join::All, items }.to_source(&fields));
        let mock: Map<String, Value> =
            when.map(|when| ("when".to_owned(), when.into())).into_iter().chain([(key.to_owned(), answer)]).collect();
        Ok(Edit::Insert { at: field!["run", "mock"], index: Some(0), value: mock.into() })
    }
}

/// A backend's braces must not become the contract's templates.
fn as_plain_data(value: &Value) -> Value {
    match value {
        Value::String(text) => Scope::quoted(text).into(),
        Value::Array(items) => items.iter().map(as_plain_data).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| (name, as_plain_data(value))).collect(),
        other => other.clone(),
    }
}
