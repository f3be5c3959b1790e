//! The MCP servers in `.mcp.json`.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use crate::json::{self, Lines, pairs, texts};
use crate::variables::{self, Environment};
use crate::{Finding, Message, field, msg};

pub const PATH: &str = ".mcp.json";

/// How to reach a server. Its texts may hold `${NAME}`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub enum Transport {
    Stdio {
        command: String,
        args: Vec<String>,
        env: Vec<(String, String)>,
    },
    Http {
        url: String,
        headers: Vec<(String, String)>,
    },
    /// Its `type`, such as `sse`. Empty if the entry says too little.
    Unsupported(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Server {
    pub transport: Transport,
    pub line: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Servers {
    /// Null if there is no file, or it is not JSON.
    pub data: Value,
    pub by_name: IndexMap<String, Server>,
    pub findings: Vec<Finding>,
}

impl Servers {
    pub fn read(text: &str) -> Self {
        let mut findings = Vec::new();
        let (data, lines) = (json::read(PATH, text, &mut findings), Lines::of(text));
        let server = |(name, entry): (&String, &Value)| {
            (name.clone(), Server { transport: Transport::read(entry), line: lines.line(&field!["mcpServers", name]) })
        };
        let by_name = data["mcpServers"].as_object().into_iter().flatten().map(server).collect();
        Self { data, by_name, findings }
    }

    pub fn named(&self, name: &str) -> Result<&Server, Message> {
        self.by_name.get(name).ok_or_else(|| match self.findings.first() {
            Some(finding) => msg!("servers-unread", line = finding.line.to_string(), cause = finding.message.clone()),
            None => msg!("server-unknown", server = name),
        })
    }
}

impl Transport {
    fn read(entry: &Value) -> Self {
        match (entry["type"].as_str(), entry["command"].as_str(), entry["url"].as_str()) {
            (None | Some("stdio"), Some(command), _) => {
                Self::Stdio { command: command.to_owned(), args: texts(&entry["args"]), env: pairs(&entry["env"]) }
            }
            (Some("http" | "streamable-http"), _, Some(url)) => {
                Self::Http { url: url.to_owned(), headers: pairs(&entry["headers"]) }
            }
            (Some(kind @ ("sse" | "ws")), ..) => Self::Unsupported(kind.to_owned()),
            _ => Self::Unsupported(String::new()),
        }
    }

    /// With each `${NAME}` filled in.
    pub fn expanded(&self, environment: &Environment) -> Result<Self, Message> {
        let value_of = |name: &str, default: Option<&str>| variables::value_of(name, default, environment);
        self.with_texts(|_, text| {
            variables::replace(text, value_of).map_err(|name| msg!("variable-unset", name = name))
        })
    }

    /// With each text replaced by what `change` gives for it. A header's or variable's value comes with its name.
    pub fn with_texts<E>(&self, mut change: impl FnMut(Option<&str>, &str) -> Result<String, E>) -> Result<Self, E> {
        let mut pairs = |pairs: &[(String, String)]| -> Result<_, E> {
            pairs.iter().map(|(name, value)| Ok((name.clone(), change(Some(name), value)?))).collect()
        };
        Ok(match self {
            Self::Stdio { command, args, env } => Self::Stdio {
                env: pairs(env)?,
                command: change(None, command)?,
                args: args.iter().map(|argument| change(None, argument)).collect::<Result<_, _>>()?,
            },
            Self::Http { url, headers } => Self::Http { headers: pairs(headers)?, url: change(None, url)? },
            Self::Unsupported(_) => self.clone(),
        })
    }

    /// What it runs or contacts, on one line, with no header or variable's value.
    pub fn summary(&self) -> String {
        match self {
            Self::Stdio { command, args, .. } => [std::slice::from_ref(command), args].concat().join(" "),
            Self::Http { url, .. } => crate::text::host_of(url),
            Self::Unsupported(kind) => kind.clone(),
        }
    }
}
