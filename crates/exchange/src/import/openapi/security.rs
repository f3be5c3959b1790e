//! An operation's keys, as variables of the environment.

use serde_json::Value;
use toolwright_formats::{Message, msg};

use super::operation::Operation;
use super::parameters::{Parameter, Place};
use super::{entries, items};
use crate::import::names;
use crate::import::schemas::resolve;

impl Operation<'_> {
    /// Adds one of the ways in to `http`. A key or a token comes before a password.
    pub fn authorise(&self, http: &mut Value, notes: &mut Vec<Message>) {
        let ways: Vec<&Value> = items(self.inherited("security")).collect();
        let is_optional = ways.iter().any(|way| entries(way).next().is_none());
        let effort = |way: &&&Value| entries(way).map(|(name, _)| self.effort_of(name)).max();
        let Some(way) = ways.iter().filter(|way| effort(way).is_some()).min_by_key(effort) else { return };
        for (name, _) in entries(way) {
            let scheme = self.scheme(name);
            let (place, wire, prefix, purpose) = match (kind_of(scheme).as_str(), scheme["name"].as_str()) {
                ("apikey", Some(wire)) => {
                    let place = match scheme["in"].as_str() {
                        Some("query") => "query",
                        Some("cookie") => "cookies",
                        _ => "headers",
                    };
                    (
                        place,
                        wire,
                        "",
                        if entries(way).count() > 1 { format!("{name} API_KEY") } else { "API_KEY".into() },
                    )
                }
                // The word before the token could not be left out with it.
                ("bearer" | "basic", _) if is_optional => ("headers", "Authorization", "", "AUTHORIZATION".into()),
                ("bearer", _) => ("headers", "Authorization", "Bearer ", "TOKEN".into()),
                ("basic", _) => ("headers", "Authorization", "Basic ", "BASIC_TOKEN".into()),
                _ => {
                    notes.push(msg!("import-security-unsupported", scheme = name));
                    continue;
                }
            };
            let variable = names::variable(self.group, &purpose);
            http[place][wire] = format!("{prefix}${{{variable}{}}}", if is_optional { ":-" } else { "" }).into();
            let holds = match (prefix, purpose.as_str()) {
                ("Basic ", _) => "basic",
                ("Bearer ", _) => "token",
                (_, "AUTHORIZATION") => "header",
                _ => "key",
            };
            notes.push(needs(&variable, holds, is_optional));
        }
    }

    /// Many documents list `Authorization` as a parameter. The model must not be the one to give it.
    pub fn authorise_by_parameter(&self, parameters: &[Parameter], http: &mut Value, notes: &mut Vec<Message>) {
        let is_it = |name: &str| name.eq_ignore_ascii_case("Authorization");
        let listed = parameters.iter().find(|one| one.place == Place::Header && is_it(one.name));
        let Some(listed) = listed.filter(|_| !entries(&http["headers"]).any(|(name, _)| is_it(name))) else { return };
        let (variable, is_optional) = (names::variable(self.group, "AUTHORIZATION"), listed.fields["required"] != true);
        http["headers"][listed.name] = format!("${{{variable}{}}}", if is_optional { ":-" } else { "" }).into();
        notes.push(needs(&variable, "header", is_optional));
    }

    fn scheme(&self, name: &str) -> &Value {
        let all = self.document.get("securityDefinitions").unwrap_or(&self.document["components"]["securitySchemes"]);
        resolve(self.document, &all[name]).unwrap_or(&Value::Null)
    }

    fn effort_of(&self, name: &str) -> usize {
        let (kind, easiest_first) = (kind_of(self.scheme(name)), ["apikey", "bearer", "basic"]);
        easiest_first.iter().position(|known| *known == kind).unwrap_or(easiest_first.len())
    }
}

fn needs(variable: &str, holds: &str, is_optional: bool) -> Message {
    msg!("import-needs-variable", variable = variable, holds = holds, optional = is_optional.to_string())
}

/// OAuth ends in a bearer token, which the user fetches.
fn kind_of(scheme: &Value) -> String {
    match scheme["type"].as_str().unwrap_or_default() {
        "oauth2" | "openIdConnect" => "bearer",
        "http" => scheme["scheme"].as_str().unwrap_or_default(),
        other => other,
    }
    .to_ascii_lowercase()
}
