//! Too fine: the backend's endpoints, exposed one to one.

use std::collections::{BTreeMap, BTreeSet};

use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::{field, msg};

use super::{Evidence, Miscut, MiscutKind, words};

/// Fewer than this is not yet a pattern.
const FAMILY: usize = 3;
/// The record's id, the value, and a lock or request key.
const ACCESSOR_PARAMETERS: usize = 4;
const OPERATIONS: [(&str, &[&str]); 4] = [
    ("create", &["create", "add", "insert", "post"]),
    ("read", &["get", "read", "fetch", "retrieve", "list"]),
    ("update", &["update", "edit", "modify", "patch", "put", "set"]),
    ("delete", &["delete", "remove", "destroy"]),
];
const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];
/// In a name, they say nothing about the record.
const NOISE: [&str; 5] = ["a", "an", "the", "api", "http"];

/// A tool named for an operation on a record or on a field: `get_ticket`, `ticketUpdate`, `set_ticket_status`.
struct Operation<'a> {
    tool: &'a Tool,
    verb: &'static str,
    object: Vec<String>,
}

pub(super) fn find(tools: &[&Tool]) -> Vec<Miscut> {
    let operations: Vec<Operation> = tools.iter().filter_map(|tool| operation(tool)).collect();
    let mut records: BTreeMap<String, Vec<&Operation>> = BTreeMap::new();
    for operation in &operations {
        records.entry(operation.object.join("_")).or_default().push(operation);
    }
    records.retain(|_, family| family.iter().map(|member| member.verb).collect::<BTreeSet<_>>().len() >= FAMILY);
    let mut fields: BTreeMap<String, Vec<&Operation>> = BTreeMap::new();
    for operation in operations.iter().filter(|one| is_accessor(one) && !records.contains_key(&one.object.join("_"))) {
        fields.entry(operation.object[..operation.object.len() - 1].join("_")).or_default().push(operation);
    }
    let of_records = records.iter().map(|(record, family)| record_operations(record, family));
    let of_fields = fields.iter().filter(|(_, family)| family.len() >= FAMILY);
    of_records.chain(of_fields.map(|(record, family)| accessors(record, family))).chain(http_names(tools)).collect()
}

fn operation(tool: &Tool) -> Option<Operation<'_>> {
    let mut object = words(tool.name());
    object.retain(|word| !NOISE.contains(&word.as_str()) && !is_version(word));
    if let [.., by, id] = object.as_slice()
        && (by.as_str(), id.as_str()) == ("by", "id")
    {
        object.truncate(object.len() - 2);
    }
    let verb_of =
        |word: &String| OPERATIONS.iter().find(|(_, verbs)| verbs.contains(&word.as_str())).map(|(verb, _)| *verb);
    let (at, verb) = object.iter().enumerate().find_map(|(at, word)| Some((at, verb_of(word)?)))?;
    object.remove(at);
    let last = object.pop()?;
    object.push(singular(last));
    Some(Operation { tool, verb, object })
}

fn is_version(word: &str) -> bool {
    word.strip_prefix('v').is_some_and(|number| number.parse::<u8>().is_ok())
}

fn singular(word: String) -> String {
    if ["ss", "us", "is"].iter().any(|end| word.ends_with(end)) {
        return word;
    }
    let endings = [("ies", "y"), ("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("s", "")];
    endings.iter().find_map(|(plural, one)| Some(format!("{}{one}", word.strip_suffix(plural)?))).unwrap_or(word)
}

fn is_accessor(Operation { tool, verb, object }: &Operation) -> bool {
    let parameters = properties(&tool.contract.input).count();
    let is_list = words(tool.name()).iter().any(|word| word == "list");
    ["read", "update"].contains(verb) && object.len() > 1 && parameters <= ACCESSOR_PARAMETERS && !is_list
}

fn tools_of<'a>(family: &[&Operation<'a>]) -> Vec<&'a Tool> {
    family.iter().map(|member| member.tool).collect()
}

fn record_operations(record: &str, family: &[&Operation]) -> Miscut {
    let evidence = |member: &&Operation| {
        Evidence::in_tool(member.tool, field!["name"], msg!("granularity-operation", verb = member.verb))
    };
    Miscut::new(
        MiscutKind::RecordOperations,
        msg!("granularity-records", record = record, count = family.len()),
        &tools_of(family),
        family.iter().map(evidence).collect(),
        msg!("granularity-records-suggestion", record = record),
    )
}

fn accessors(record: &str, family: &[&Operation]) -> Miscut {
    let field_of = |member: &Operation| member.object[member.object.len() - 1].clone();
    let evidence = |member: &&Operation| {
        let message = msg!("granularity-accessor", verb = member.verb, field = field_of(member));
        Evidence::in_tool(member.tool, field!["name"], message)
    };
    let suggestion = match family.iter().any(|member| member.verb == "update") {
        true => msg!("granularity-setters-suggestion", record = record),
        false => msg!("granularity-getters-suggestion", record = record),
    };
    let title = msg!("granularity-accessors", record = record, count = family.len());
    Miscut::new(MiscutKind::FieldAccessors, title, &tools_of(family), family.iter().map(evidence).collect(), suggestion)
}

/// `get`, `post` and `put` are also plain English, so they count only beside another sign of a route.
fn http_names(tools: &[&Tool]) -> Option<Miscut> {
    let sign = |tool: &Tool| {
        let name = words(tool.name());
        let method = name.iter().take(2).find(|word| METHODS.contains(&word.as_str()));
        let is_route = name.iter().any(|word| is_version(word) || ["api", "http"].contains(&word.as_str()))
            || name.ends_with(&["id".to_owned()]) && method.is_some_and(|method| method != "get" && method != "delete");
        let is_plural = name.len() == 2 && singular(name[1].clone()) != name[1];
        let named = method.filter(|method| is_route || *method == "patch" || (is_plural && method.starts_with('p')));
        let in_name =
            named.map(|method| (field!["name"], msg!("granularity-http-name", method = method.to_uppercase())));
        let does = &tool.contract.description.does;
        let described =
            METHODS.iter().map(|method| method.to_uppercase()).find(|method| does.contains(&format!("{method} /")));
        let in_description =
            described.map(|method| (field!["description"], msg!("granularity-http-route", method = method)));
        // At the end, as in `search_v2`, it is the tool's own version.
        let version = name.split_last().and_then(|(_, path)| path.iter().find(|word| is_version(word)));
        let in_path = version.map(|version| (field!["name"], msg!("granularity-http-version", version = version)));
        in_name.or(in_description).or(in_path).map(|(field, message)| Evidence::in_tool(tool, field, message))
    };
    let (found, evidence): (Vec<&Tool>, Vec<Evidence>) =
        tools.iter().filter_map(|tool| Some((*tool, sign(tool)?))).unzip();
    let title = msg!("granularity-http", count = found.len());
    let suggestion = msg!("granularity-http-suggestion", name = found.first()?.name());
    Some(Miscut::new(MiscutKind::HttpNames, title, &found, evidence, suggestion))
}
