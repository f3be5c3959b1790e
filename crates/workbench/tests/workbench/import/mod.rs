//! Imports, from real files, programs, servers and repositories.

mod again;
mod hints;
mod lists;
#[allow(dead_code, reason = "the chain's tests use the rest")]
#[path = "../../../../chain/tests/chain/loopback.rs"]
mod loopback;
mod openapi;
mod servers;
mod skills;

use serde_json::Value;
use toolwright_workbench::api::{ImportItem, ImportPreview, ImportRecord, ImportRequest, ImportSource};
use toolwright_workbench::model::{Call, Language, Message, Trace};

use crate::support::{Bench, tool_view};

fn text(data: &Value) -> ImportSource {
    ImportSource::Text { text: data.to_string() }
}

fn file(path: &str) -> ImportSource {
    ImportSource::File { path: path.to_owned() }
}

fn english(messages: &[Message]) -> String {
    messages.iter().map(|message| message.text(Language::English) + "\n").collect()
}

fn item<'a>(preview: &'a ImportPreview, id: &str) -> &'a ImportItem {
    preview.items.iter().find(|item| item.id == id).unwrap_or_else(|| panic!("no {id} in {preview:?}"))
}

impl Bench {
    fn look_at(&self, source: &ImportSource) -> (ImportRequest, ImportPreview) {
        let request = ImportRequest { reading: self.read_import(source, None).unwrap(), ..ImportRequest::default() };
        let preview = self.preview_import(&request).unwrap();
        (request, preview)
    }

    fn import_all(&self, source: &ImportSource) -> (ImportPreview, ImportRecord) {
        let (request, preview) = self.look_at(source);
        let ids: Vec<String> = preview.items.iter().map(|item| item.id.clone()).collect();
        (preview, self.import(&request, &ids).unwrap())
    }

    fn refusal(&self, source: &ImportSource) -> String {
        let previewed = |reading| self.preview_import(&ImportRequest { reading, ..ImportRequest::default() });
        self.read_import(source, None).and_then(previewed).unwrap_err().code
    }

    fn contract(&self, name: &str) -> Value {
        tool_view(self.document(&self.find(name).unwrap().path).unwrap()).data
    }

    fn as_mcp(&self, name: &str) -> Value {
        let path = self.find(name).unwrap().path;
        toolwright_exchange::mcp::tool(&toolwright_formats::contract::Tool::read(&path, self.read(&path)).contract)
    }

    fn try_call(&self, name: &str, call: &Call) -> Trace {
        self.simulate(&self.find(name).unwrap().path, call, None).unwrap().trace
    }

    fn call_live(&self, name: &str, input: Value) -> Trace {
        self.try_call(name, &Call { input, approve: Some(true), live: true, ..Call::default() })
    }
}
