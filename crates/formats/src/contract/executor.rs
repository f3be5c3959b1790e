//! A contract's real backend, and what its sandbox grants. `docs/executors.md` is the reference.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::keys;
use crate::reader::Cursor;
use crate::{Message, msg, named_enum};

pub const HTTP_METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

const INTERPRETERS: [&str; 8] = ["sh", "bash", "zsh", "dash", "python", "node", "ruby", "perl"];

/// From an exit code, a status or a class of them such as `4xx`, to a key of `errors`.
pub type ErrorMap = IndexMap<String, String>;

#[derive(Debug, Clone, PartialEq)]
pub enum Executor {
    Command(CommandExecutor),
    Http(Box<HttpExecutor>),
    Mcp(McpExecutor),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct CommandExecutor {
    pub argv: Vec<String>,
    pub errors: ErrorMap,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct HttpExecutor {
    pub method: &'static str,
    pub url: String,
    pub query: Map<String, Value>,
    pub headers: Map<String, Value>,
    pub cookies: Map<String, Value>,
    pub body: Option<Value>,
    /// By place, such as `query`, and wire name.
    pub styles: IndexMap<(String, String), ValueStyle>,
    pub errors: ErrorMap,
}

named_enum! {
    /// How a value is sent. With none, a list repeats its name and an object is JSON.
    ValueStyle {
        Comma = "comma",
        Space = "space",
        Pipe = "pipe",
        Tab = "tab",
        /// `name[key]=value`
        Brackets = "brackets",
        /// `key=value` for each key, without the name.
        Spread = "spread",
        /// `key=value,key=value` as one value.
        Pairs = "pairs",
        Json = "json",
        /// A file's content, in a multipart form.
        File = "file",
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct McpExecutor {
    pub server: String,
    /// With none, the contract's own name.
    pub tool: Option<String>,
}

/// What a sandboxed program may reach besides the project and its scratch folder.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Grants {
    pub read: Vec<String>,
    pub write: Vec<String>,
    pub network: bool,
    /// The names of variables to pass on.
    pub env: Vec<String>,
}

impl Executor {
    /// Its key under `run`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Command(_) => "command",
            Self::Http(_) => "http",
            Self::Mcp(_) => "mcp",
        }
    }

    pub fn errors(&self) -> Option<&ErrorMap> {
        match self {
            Self::Command(command) => Some(&command.errors),
            Self::Http(http) => Some(&http.errors),
            Self::Mcp(_) => None,
        }
    }

    /// What it runs or contacts, on one line, as it is written.
    pub fn summary(&self) -> String {
        match self {
            Self::Command(command) => command.argv.join(" "),
            Self::Http(http) => format!("{} {}", http.method, http.url),
            Self::Mcp(mcp) => {
                [Some(&mcp.server), mcp.tool.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>().join(" → ")
            }
        }
    }
}

impl Grants {
    pub fn described(&self) -> Vec<Message> {
        let reads = self.read.iter().map(|path| msg!("grant-read", path = path));
        let writes = self.write.iter().map(|path| msg!("grant-write", path = path));
        let variables = self.env.iter().map(|name| msg!("grant-variable", name = name));
        reads.chain(writes).chain(self.network.then(|| msg!("grant-network"))).chain(variables).collect()
    }
}

impl CommandExecutor {
    /// The place of an argument that an interpreter reads as code, with the call's input spliced into it.
    /// One that is nothing but the input is meant: that is a shell tool.
    pub fn spliced_code(&self) -> Option<usize> {
        let is_interpreter = |word: &String| {
            let name =
                word.rsplit('/').next().unwrap_or(word).trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
            INTERPRETERS.contains(&name)
        };
        let takes_code =
            |word: &str| word == "--eval" || (word.len() <= 4 && word.starts_with('-') && word.ends_with(['c', 'e']));
        let interpreter = self.argv.iter().position(is_interpreter)?;
        let options = self.argv[interpreter + 1..].iter().take_while(|word| word.starts_with('-'));
        let place = interpreter + 2 + Vec::from_iter(options).iter().rposition(|word| takes_code(word))?;
        let code = self.argv.get(place)?.trim();
        let is_alone = code.starts_with("{{") && code.find("}}") == Some(code.len() - 2);
        (code.contains("{{") && !is_alone).then_some(place)
    }
}

impl HttpExecutor {
    /// Whether no call can change the host of `url`, which may have its variables filled in.
    pub fn fixes_host(url: &str) -> bool {
        let Some(template) = ["{{", "{%"].into_iter().filter_map(|mark| url.find(mark)).min() else { return true };
        let written = &url[..template];
        written.split_once("://").map_or(written, |(_, rest)| rest).contains(['/', '?'])
    }
}

/// An executor that is not filled in yet is read as it stands, so that the mocks beside it still work.
pub(super) fn read(run: &Cursor) -> Option<Executor> {
    let executors = [
        run.get("command").present().map(command),
        run.get("http").present().map(http),
        run.get("mcp").present().map(mcp),
    ];
    let mut executors = executors.into_iter().flatten();
    let first = executors.next();
    if executors.next().is_some() {
        run.reject::<()>("field-type", msg!("executor-several"));
    }
    first
}

fn command(at: Cursor) -> Executor {
    let at = at.group(keys::COMMAND);
    let argv = at.get("argv").items().iter().map(|element| element.text().unwrap_or_default()).collect();
    Executor::Command(CommandExecutor { argv, errors: errors(at.get("errors")) })
}

fn http(at: Cursor) -> Executor {
    let at = at.group(keys::HTTP);
    Executor::Http(Box::new(HttpExecutor {
        method: at.get("method").choice(&HTTP_METHODS.map(|method| (method, method))).unwrap_or("GET"),
        url: at.get("url").text().unwrap_or_default().trim().to_owned(),
        query: at.get("query").map().cloned().unwrap_or_default(),
        headers: at.get("headers").map().cloned().unwrap_or_default(),
        cookies: at.get("cookies").map().cloned().unwrap_or_default(),
        body: at.get("body").value.cloned(),
        styles: styles(at.get("styles")),
        errors: errors(at.get("errors")),
    }))
}

fn styles(at: Cursor) -> IndexMap<(String, String), ValueStyle> {
    let mut styles = IndexMap::new();
    for (place, named) in at.group(&["query", "headers", "cookies", "body"]).entries() {
        let style = |(name, style): (String, Cursor)| Some(((place.clone(), name), style.choice(ValueStyle::NAMES)?));
        styles.extend(named.entries().into_iter().filter_map(style));
    }
    styles
}

fn mcp(at: Cursor) -> Executor {
    let at = at.group(keys::MCP);
    Executor::Mcp(McpExecutor {
        server: at.get("server").text().unwrap_or_default(),
        tool: at.get("tool").filled_text(),
    })
}

fn errors(at: Cursor) -> ErrorMap {
    at.entries().into_iter().filter_map(|(status, code)| Some((status, code.filled_text()?))).collect()
}

pub(super) fn grants(at: Cursor) -> Grants {
    let at = at.group(keys::SANDBOX);
    Grants {
        read: at.get("read").texts(),
        write: at.get("write").texts(),
        network: at.get("network").boolean().unwrap_or(false),
        env: at.get("env").texts(),
    }
}
