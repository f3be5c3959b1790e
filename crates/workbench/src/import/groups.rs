//! Which subfolder of `tools/` an import belongs in, and what an earlier one left there.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use toolwright_exchange::import::Offer;
use toolwright_exchange::import::names::{self, Taken};
use toolwright_exchange::import::record::{self, GroupRecord};
use toolwright_formats::contract::{Executor, Tool, ToolForm};
use toolwright_formats::{Message, msg};
use toolwright_store::{MAX_FILE_BYTES, read_bytes};

use crate::api::ImportKind;
use crate::session::Session;

pub struct Group {
    pub name: String,
    pub record: GroupRecord,
    pub record_file: PathBuf,
    pub record_bytes: Option<Vec<u8>>,
    /// The saved contracts that came from it, with their ids, wherever they are now.
    pub contracts: Vec<(String, Arc<Tool>)>,
}

/// What a source is recognised by.
pub struct Arrival<'a> {
    pub kind: ImportKind,
    /// As a group's name.
    pub source: &'a str,
    /// The server's name, if it is in `.mcp.json` already.
    pub listed_as: Option<&'a str>,
    pub offer: &'a Offer,
}

impl Group {
    /// Of several copies, the one that still has the imported name.
    pub fn contract(&self, id: &str) -> Option<&Arc<Tool>> {
        let imported_name = self.record.tools.get(id).map(|base| &base["name"]);
        let copies = self.contracts.iter().filter(|(own, _)| own == id).map(|(_, tool)| tool);
        copies.min_by_key(|tool| imported_name.is_none_or(|name| name != tool.name()))
    }
}

impl Session {
    pub(super) fn group_for(&self, arrival: &Arrival, chosen: Option<&str>) -> Result<Group, Message> {
        if let Some(chosen) = chosen.filter(|chosen| !chosen.trim().is_empty()) {
            let group = self.group(&names::group(chosen), arrival)?;
            let is_free = group.record.kind == arrival.kind || group.contracts.is_empty();
            return if is_free { Ok(group) } else { Err(msg!("import-group-taken", group = group.name)) };
        }
        let origins = self.saved.tools.iter().filter_map(|tool| tool.contract.imported.origin.as_ref());
        let known: BTreeSet<String> = origins.map(|origin| names::group(&origin.group)).collect();
        let groups: Vec<Group> = known.iter().map(|name| self.group(name, arrival)).collect::<Result<_, _>>()?;
        let kinship = |group: &Group| match arrival.listed_as {
            Some(server) => (group.record.server.as_deref() == Some(server)).then_some(0),
            None => group.record.kinship(arrival.kind, arrival.source, arrival.offer),
        };
        if let Some(group) = groups.into_iter().filter(|group| kinship(group).is_some()).max_by_key(kinship) {
            return Ok(group);
        }
        let folders =
            self.drafted.tools.iter().filter_map(|tool| Some(tool.path.strip_prefix("tools/")?.split_once('/')?.0));
        let named = self.drafted.tools.iter().filter_map(|tool| tool.group());
        let mut taken = Taken::ignoring_case(folders.chain(named).chain(known.iter().map(String::as_str)));
        self.group(&taken.claim(arrival.source, '-', usize::MAX), arrival)
    }

    /// `name` is a plain folder name.
    fn group(&self, name: &str, arrival: &Arrival) -> Result<Group, Message> {
        let own = |tool: &Arc<Tool>| {
            let origin = tool.contract.imported.origin.as_ref().filter(|origin| origin.group == name)?;
            Some((origin.id.clone(), Arc::clone(tool)))
        };
        let contracts: Vec<_> = self.saved.tools.iter().filter_map(own).collect();
        let path = format!("tools/{name}/{}", record::FILE_NAME);
        let record_file = self.folder.resolve(&path)?;
        let record_bytes = read_bytes(&record_file, MAX_FILE_BYTES)?;
        let stored = record_bytes.as_ref().map(|bytes| record::read(bytes, &path)).transpose()?.flatten();
        let mut record = match contracts.first() {
            // With every contract deleted, the import starts afresh.
            None => GroupRecord::new(arrival.kind, arrival.source),
            Some((_, first)) => stored.unwrap_or_else(|| guessed_record(name, first)),
        };
        for (id, _) in &contracts {
            record.tools.entry(id.clone()).or_insert(Value::Null);
        }
        Ok(Group { name: name.to_owned(), record, record_file, record_bytes, contracts })
    }
}

/// For contracts that were copied here without their record.
fn guessed_record(group: &str, tool: &Tool) -> GroupRecord {
    match &tool.contract.run.executor {
        _ if tool.contract.imported.is_from(ToolForm::OpenApi) => GroupRecord::new(ImportKind::OpenApi, group),
        Some(Executor::Mcp(mcp)) => {
            GroupRecord { server: Some(mcp.server.clone()), ..GroupRecord::new(ImportKind::Server, group) }
        }
        _ => GroupRecord::new(ImportKind::Tools, group),
    }
}
