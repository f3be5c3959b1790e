//! Three-way merge of a contract with its source, field by field.

use serde_json::{Value, json};
use toolwright_formats::contract::schema::properties;
use toolwright_formats::contract::sent_as;
use toolwright_formats::{FieldPath, Key};

/// Who wins where both have changed the same thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Mine,
    Theirs,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Merged {
    pub data: Value,
    /// What only the source has changed.
    pub taken: Vec<FieldPath>,
    /// What both have changed, differently.
    pub clashes: Vec<FieldPath>,
    /// The source has taken back a hint that the user had confirmed.
    pub hint_withdrawn: bool,
}

/// `base` is the contract as it was last imported; null if that is not known.
pub fn merge_contract(base: &Value, mine: &Value, theirs: &Value, winner: Side) -> Merged {
    let [base, theirs] = [base, theirs].map(|side| {
        let mut side = side.clone();
        // The user may have given the description parts since.
        if let Some(text) = side.get_mut("description").filter(|_| mine["description"].is_object()) {
            *text = json!({"does": text});
        }
        side
    });
    let mut merged = Merged::default();
    let known = Some(&base).filter(|base| !base.is_null());
    merged.data = merged.value(&FieldPath::default(), [known, Some(mine), Some(&theirs)], winner).unwrap_or_default();
    merged.send_added_inputs(mine, &theirs);
    merged.withdraw_hints(&base, &theirs);
    merged
}

impl Merged {
    /// `None` is an absent field.
    fn value(&mut self, at: &FieldPath, [base, mine, theirs]: [Option<&Value>; 3], winner: Side) -> Option<Value> {
        let is_set = matches!(at.0.last(), Some(Key::Name(name)) if name == "required" || name == "enum");
        match (mine, theirs) {
            _ if theirs == base || theirs == mine => mine.cloned(),
            (Some(Value::Object(mine)), Some(Value::Object(theirs))) => {
                let keys = mine.keys().chain(theirs.keys().filter(|key| !mine.contains_key(*key)));
                let field = |key: &String| {
                    let sides = [base.and_then(|base| base.get(key)), mine.get(key), theirs.get(key)];
                    Some((key.clone(), self.value(&at.join(key), sides, winner)?))
                };
                let mut group: Value = keys.filter_map(field).collect();
                self.require_only_what_is_there(
                    at,
                    &mut group,
                    &theirs.get("properties").cloned().unwrap_or_default(),
                    mine.get("required"),
                );
                Some(group)
            }
            _ if mine == base => {
                self.taken.push(at.clone());
                theirs.cloned()
            }
            _ if is_set && [base, mine, theirs].iter().flatten().all(|side| side.is_array()) => {
                let [base, mine, theirs] =
                    [base, mine, theirs].map(|side| side.and_then(Value::as_array).cloned().unwrap_or_default());
                let kept = mine.iter().filter(|item| theirs.contains(item) || !base.contains(item));
                let added = theirs.iter().filter(|item| !base.contains(item) && !mine.contains(item));
                self.taken.push(at.clone());
                Some(kept.chain(added).cloned().collect())
            }
            (Some(Value::Array(mine)), Some(Value::Array(theirs)))
                if let Some(Value::Array(base)) = base
                    && base.len() == mine.len()
                    && base.len() == theirs.len() =>
            {
                let item =
                    |index| self.value(&at.join(index), [base, mine, theirs].map(|side| side.get(index)), winner);
                Some((0..base.len()).filter_map(item).collect())
            }
            _ => {
                self.clashes.push(at.clone());
                if winner == Side::Mine { mine } else { theirs }.cloned()
            }
        }
    }

    /// The source may now require a parameter that the user has removed. No call could then pass.
    fn require_only_what_is_there(
        &mut self,
        at: &FieldPath,
        schema: &mut Value,
        offered: &Value,
        mine: Option<&Value>,
    ) {
        let was_required = |name: &Value| mine.and_then(Value::as_array).is_some_and(|names| names.contains(name));
        let is_removed = |name: &&str| offered.get(name).is_some() && schema["properties"].get(name).is_none();
        let names = schema["required"].as_array().into_iter().flatten().filter(|name| !was_required(name));
        let removed: Vec<String> = names.filter_map(Value::as_str).filter(is_removed).map(str::to_owned).collect();
        for name in removed {
            schema["required"].as_array_mut().expect("it was read above").retain(|other| *other != name);
            let at = at.join("properties").join(&name);
            self.clashes.extend((!self.clashes.contains(&at)).then_some(at));
        }
    }

    /// An input that is new here must reach the API, even if the user had removed it or its whole group.
    fn send_added_inputs(&mut self, mine: &Value, theirs: &Value) {
        let added = properties(&self.data["input"]).filter(|(name, _)| mine["input"]["properties"].get(name).is_none());
        let fields: Vec<FieldPath> = added.flat_map(|(name, _)| sent_as(theirs, name)).collect();
        for at in fields.iter().filter(|_| mine["run"]["http"].is_object()) {
            let free = at.0.iter().try_fold(&mut self.data, |group, key| match key {
                Key::Name(name) if group.is_object() || group.is_null() => Some(&mut group[name]),
                _ => None,
            });
            if let Some((free, value)) = free.filter(|free| free.is_null()).zip(at.find(theirs)) {
                *free = value.clone();
            }
        }
    }

    /// A hint may always tighten, so what the user confirmed falls with it.
    fn withdraw_hints(&mut self, base: &Value, theirs: &Value) {
        let hints: [(&str, bool, &[&str]); 2] =
            [("readOnlyHint", true, &["read_only", "concurrency_safe"]), ("destructiveHint", false, &["destructive"])];
        for (hint, loose, flags) in hints {
            let says = |side: &Value| side["imported"]["annotations"][hint] == loose;
            if says(base)
                && !says(theirs)
                && let Some(behavior) = self.data.get_mut("behavior").and_then(Value::as_object_mut)
                && behavior.get(flags[0]) == Some(&loose.into())
            {
                behavior.retain(|flag, _| !flags.contains(&flag.as_str()));
                self.hint_withdrawn = true;
            }
        }
    }
}
