//! A server that the user has typed, as an entry of `.mcp.json` that holds no secret.

use serde_json::{Map, Value, json};
use toolwright_formats::servers::Transport;
use toolwright_formats::variables::{Environment, names_a_secret};

use super::names;

/// A shorter value, such as `1` or `eu`, is a setting unless its name says otherwise.
const SHORTEST_SECRET: usize = 8;

pub struct Entry {
    pub data: Value,
    /// The variables that stand in for what was typed.
    pub secrets: Environment,
    server: String,
}

impl Entry {
    pub fn new(server: &str, transport: &Transport) -> Self {
        let mut entry = Self { data: Value::Null, secrets: Environment::new(), server: server.to_owned() };
        let (mut data, key, pairs) = match transport {
            Transport::Stdio { command, args, env } => {
                (json!({"command": command, "args": entry.arguments(args)}), "env", env)
            }
            Transport::Http { url, headers } => {
                (json!({"type": "http", "url": entry.address(url)}), "headers", headers)
            }
            Transport::Unsupported(_) => return entry,
        };
        let pair = |(name, value): &(String, String)| {
            let is_secret = names_a_secret(name) || value.len() >= SHORTEST_SECRET;
            let scheme = ["Bearer ", "Basic "].into_iter().find(|scheme| value.starts_with(scheme)).unwrap_or_default();
            let value =
                if is_secret { scheme.to_owned() + &entry.hide(name, &value[scheme.len()..]) } else { value.clone() };
            (name.clone(), value.into())
        };
        let pairs: Map<String, Value> = pairs.iter().map(pair).collect();
        if !pairs.is_empty() {
            data[key] = pairs.into();
        }
        Self { data, ..entry }
    }

    /// Whether `other` starts the same program, or has the same address.
    pub fn leads_to_same(&self, other: &Value) -> bool {
        let args = |entry: &Value| entry["args"].as_array().cloned().unwrap_or_default();
        ["command", "url"].iter().all(|key| self.data[key] == other[key]) && args(&self.data) == args(other)
    }

    fn hide(&mut self, name: &str, value: &str) -> String {
        if value.is_empty() || value.contains("${") {
            return value.to_owned();
        }
        let variable = names::variable(&self.server, name);
        self.secrets.insert(variable.clone(), value.to_owned());
        format!("${{{variable}}}")
    }

    /// `name=value`, as in a query or an option.
    fn assignment(&mut self, text: &str) -> String {
        match text.split_once('=').filter(|(name, _)| is_secret_name(name)) {
            Some((name, value)) => format!("{name}={}", self.hide(name, value)),
            None => text.to_owned(),
        }
    }

    fn arguments(&mut self, args: &[String]) -> Vec<String> {
        let argument = |(index, word): (usize, &String)| {
            let option = args[..index].last().filter(|option| option.starts_with("--") && !option.contains('='));
            match (option.filter(|option| is_secret_name(option)), word.split_once(':')) {
                (Some(option), _) if !word.starts_with('-') => self.hide(option, word),
                _ if word.contains("://") => self.address(word),
                // A header for a bridge such as mcp-remote.
                (_, Some((name, value))) if is_secret_name(name) && !name.contains(['=', '/']) => {
                    format!("{name}: {}", self.hide(name, value.trim()))
                }
                _ => self.assignment(word),
            }
        };
        args.iter().enumerate().map(argument).collect()
    }

    fn address(&mut self, url: &str) -> String {
        let (start, query) = url.split_once('?').map_or((url, None), |(start, query)| (start, Some(query)));
        let login = start.split('/').nth(2).and_then(|host| Some(host.rsplit_once('@')?.0));
        let start = match login {
            Some(login) => start.replacen(&format!("//{login}@"), &format!("//{}@", self.hide("PASSWORD", login)), 1),
            None => start.to_owned(),
        };
        let query = query.map(|query| query.split('&').map(|pair| self.assignment(pair)).collect::<Vec<_>>().join("&"));
        query.map_or_else(|| start.clone(), |query| format!("{start}?{query}"))
    }
}

fn is_secret_name(name: &str) -> bool {
    names_a_secret(name) || name.to_ascii_lowercase().ends_with("key")
}
