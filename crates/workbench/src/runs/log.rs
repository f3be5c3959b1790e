//! The list of recordings, and what their calls add up to.

use std::collections::{BTreeMap, HashMap};

use toolwright_chain::Gate;
use toolwright_formats::Message;
use toolwright_formats::contract::Outcome;
use toolwright_store::database::StoredRecording;

use super::recordings::{Heading, Tally};
use crate::Workbench;
use crate::api::{OutcomeCount, RecordingSummary, RunFilter, RunLog, ToolStats};

const LISTED: usize = 200;

impl Workbench {
    pub fn run_log(&self, filter: &RunFilter) -> Result<RunLog, Message> {
        let (mut recordings, tallies) = self.in_session(|session| {
            let project = session.folder.key();
            Ok((session.database.recordings::<Heading>(&project, None)?, session.database.tallies::<Tally>(&project)?))
        })?;
        let mut by_recording: HashMap<i64, Vec<(&String, Outcome)>> = HashMap::new();
        let mut by_tool: BTreeMap<&String, Vec<&Tally>> = BTreeMap::new();
        for (recording, tool, tally) in &tallies {
            by_recording.entry(*recording).or_default().push((tool, tally.outcome));
            by_tool.entry(tool).or_default().push(tally);
        }
        let calls_of = |id: i64| by_recording.get(&id).into_iter().flatten();
        let is_wanted = |(tool, outcome): &(&String, Outcome)| {
            filter.tool.as_ref().is_none_or(|wanted| wanted == *tool)
                && filter.outcome.is_none_or(|wanted| wanted == *outcome)
        };
        recordings.retain(|recording| *filter == RunFilter::default() || calls_of(recording.id).any(is_wanted));
        let summary =
            |StoredRecording { id, at, heading: Heading { name, scenario, live, passed, .. } }| RecordingSummary {
                id,
                at,
                name,
                scenario,
                live,
                passed,
                outcomes: calls_of(id).map(|(_, outcome)| *outcome).collect(),
            };
        let count = |outcome: Outcome| tallies.iter().filter(|(_, _, tally)| tally.outcome == outcome).count();
        let outcomes =
            Outcome::NAMES.iter().map(|(_, outcome)| OutcomeCount { outcome: *outcome, calls: count(*outcome) });
        Ok(RunLog {
            matching: recordings.len(),
            recordings: recordings.into_iter().take(LISTED).map(summary).collect(),
            outcomes: outcomes.filter(|counted| counted.calls > 0).collect(),
            tools: by_tool.into_iter().map(|(tool, tallies)| stats(tool, &tallies)).collect(),
        })
    }
}

fn stats(tool: &str, tallies: &[&Tally]) -> ToolStats {
    let tokens: Vec<usize> =
        tallies.iter().filter(|tally| tally.outcome == Outcome::Ok).map(|tally| tally.tokens).collect();
    let stops = |gate: Gate| tallies.iter().filter(|tally| tally.stopped_at == Some(gate)).count();
    ToolStats {
        tool: tool.to_owned(),
        calls: tallies.len(),
        ok: tokens.len(),
        stops: Gate::NAMES.iter().map(|(_, gate)| stops(*gate)).collect(),
        average_tokens: (tokens.iter().sum::<usize>() + tokens.len() / 2).checked_div(tokens.len()),
    }
}
