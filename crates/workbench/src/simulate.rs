//! Sends a call through the chain, and keeps the run.

use toolwright_chain::{Call, State, StateLists, Trace};
use toolwright_formats::{Message, msg};
use toolwright_store::database::StoredRun;

use crate::Workbench;
use crate::api::{Run, RunSummary};
use crate::session::{AnyItem, Session};

impl Workbench {
    pub fn simulate(&self, path: &str, call: &Call, replaces: Option<i64>) -> Result<Run, Message> {
        let (tool, stage, mut state) =
            self.in_session(|session| Ok((session.tool(path)?, session.stage(), session.mock_state.clone())))?;
        let trace = stage.lend(|surroundings| toolwright_chain::run(&tool, call, &mut state, surroundings));
        self.in_session(|session| {
            session.mock_state = state;
            session.database.add_run(&session.folder.key(), tool.name(), call.clone(), trace, replaces).map(to_run)
        })
    }

    pub fn mock_state(&self) -> Result<StateLists, Message> {
        self.in_session(|session| Ok(session.mock_state.lists.clone()))
    }

    pub fn reset_mock_state(&self) -> Result<(), Message> {
        self.in_session(|session| {
            session.mock_state = State::default();
            Ok(())
        })
    }

    pub fn runs(&self, path: Option<&str>) -> Result<Vec<RunSummary>, Message> {
        self.in_session(|session| {
            let tool = path.map(|path| session.item(path)).transpose()?;
            let summary = |Run { id, at, call, trace }| RunSummary {
                id,
                at,
                tool: trace.tool,
                outcome: trace.outcome,
                tokens: trace.tokens,
                input: call.input,
            };
            Ok(session.runs(tool.as_ref().map(AnyItem::name), None)?.map(summary).collect())
        })
    }

    pub fn run(&self, id: i64) -> Result<Run, Message> {
        self.in_session(|session| session.runs(None, Some(id))?.next().ok_or_else(|| msg!("no-such-run")))
    }
}

impl Session {
    pub(crate) fn runs(
        &self,
        tool: Option<&str>,
        id: Option<i64>,
    ) -> Result<impl Iterator<Item = Run> + use<>, Message> {
        Ok(self.database.runs(&self.folder.key(), tool, id)?.into_iter().map(to_run))
    }
}

fn to_run(StoredRun { id, at, call, trace }: StoredRun<Call, Trace>) -> Run {
    Run { id, at, call, trace }
}
