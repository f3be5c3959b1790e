//! The return-value lab: keeps a tool's real results, and measures them. `docs/lab.md` is the manual.

mod fields;
mod measure;
mod paste;

use std::path::PathBuf;

use serde_json::Value;
use toolwright_chain::{Gate, mock_results};
use toolwright_formats::contract::{Tool, parse_pasted_json};
use toolwright_formats::{Message, msg};
use toolwright_store::database::StoredResult;

use crate::Workbench;
use crate::api::{Lab, RemovedResult, ResultOrigin, ResultSource, Run};
use crate::session::Session;

/// For one tool. All of its results are shaped again at each tick.
const MOST_RESULTS: usize = 200;
const MOST_MEGABYTES: usize = 2;

type KeptResult = StoredResult<ResultOrigin>;
type NewResult = (ResultOrigin, Value);

impl Workbench {
    pub fn lab(&self, path: &str, shown: Option<i64>) -> Result<Lab, Message> {
        self.in_session(|session| Ok(session.measure(&*session.tool(path)?, &session.kept_results(path)?, shown)))
    }

    pub fn add_results(&self, path: &str, source: &ResultSource) -> Result<usize, Message> {
        self.in_session(|session| {
            let kept = session.kept_results(path)?;
            let new = session.gather(&*session.tool(path)?, source, &kept)?;
            check_room(kept.iter().map(|kept| &kept.value).chain(new.iter().map(|(_, value)| value)))?;
            session.database.add_results(&session.folder.key(), path, &new)?;
            Ok(new.len())
        })
    }

    pub fn remove_results(&self, path: &str, id: Option<i64>) -> Result<Vec<RemovedResult>, Message> {
        self.in_session(|session| {
            let removed = session.kept_results(path)?.into_iter().filter(|kept| id.is_none_or(|id| id == kept.id));
            session.database.remove_results(&session.folder.key(), path, id)?;
            Ok(removed.map(|kept| RemovedResult { origin: kept.origin, json: kept.value.to_string() }).collect())
        })
    }

    /// Measures the results in `files`, and keeps none of them. With no files it takes the kept
    /// results, and with none of those the mocks' answers.
    pub fn measure_files(&self, path: &str, files: &[PathBuf]) -> Result<Lab, Message> {
        self.in_session(|session| {
            let tool = session.tool(path)?;
            let kept = if files.is_empty() { session.kept_results(path)? } else { Vec::new() };
            if !kept.is_empty() {
                return Ok(session.measure(&tool, &kept, None));
            }
            let mut found = Vec::new();
            for file in files {
                let (_, text) = session.read_given(file)?;
                found.extend(labelled(ResultOrigin::File, read_within_limit(&text)?));
            }
            if files.is_empty() {
                found = session.gather(&tool, &ResultSource::Mocks, &[]).map_err(|_| msg!("lab-nothing-to-measure"))?;
            }
            check_room(found.iter().map(|(_, value)| value))?;
            let numbered = found.into_iter().zip(1..).map(|((origin, value), id)| KeptResult { id, origin, value });
            Ok(session.measure(&tool, &numbered.collect::<Vec<_>>(), None))
        })
    }
}

impl Session {
    fn kept_results(&self, path: &str) -> Result<Vec<KeptResult>, Message> {
        self.database.results(&self.folder.key(), path)
    }

    fn gather(&self, tool: &Tool, source: &ResultSource, kept: &[KeptResult]) -> Result<Vec<NewResult>, Message> {
        let (origin, captured, nothing) = match source {
            ResultSource::Pasted { text } => return Ok(labelled(ResultOrigin::Pasted, read_within_limit(text)?)),
            ResultSource::Removed { results } => {
                return results.iter().map(|result| Ok((result.origin, parse_pasted_json(&result.json)?))).collect();
            }
            ResultSource::Runs { id } => {
                let runs = self.runs(id.is_none().then(|| tool.name()), *id)?;
                (ResultOrigin::Run, runs.filter_map(backend_answer).collect(), msg!("lab-no-runs"))
            }
            ResultSource::Mocks => {
                let answers = self.stage().lend(|surroundings| mock_results(tool, surroundings));
                (ResultOrigin::Mock, answers, msg!("lab-no-mocks"))
            }
        };
        if captured.is_empty() {
            return Err(nothing);
        }
        // Capturing twice must not tilt the average.
        let mut new = Vec::new();
        for value in captured {
            if !new.contains(&value) && !kept.iter().any(|kept| kept.value == value) {
                new.push(value);
            }
        }
        Ok(labelled(origin, new))
    }
}

fn labelled(origin: ResultOrigin, values: Vec<Value>) -> Vec<NewResult> {
    values.into_iter().map(|value| (origin, value)).collect()
}

/// The result as gate 7 received it. A made-up one says nothing about the backend.
fn backend_answer(run: Run) -> Option<Value> {
    let transform = run.trace.gates.into_iter().find(|record| record.gate == Gate::Transform)?;
    transform.received.filter(|_| !run.trace.made_up)
}

fn read_within_limit(text: &str) -> Result<Vec<Value>, Message> {
    // Indentation may take as much room as the data.
    if text.len() > (2 * MOST_MEGABYTES) << 20 {
        return Err(msg!("lab-too-large", limit = MOST_MEGABYTES));
    }
    paste::read(text)
}

fn check_room<'a>(results: impl Iterator<Item = &'a Value>) -> Result<(), Message> {
    let sizes: Vec<usize> = results.map(|result| result.to_string().len()).collect();
    if sizes.len() > MOST_RESULTS {
        return Err(msg!("lab-too-many", count = sizes.len(), limit = MOST_RESULTS));
    }
    if sizes.iter().sum::<usize>() > MOST_MEGABYTES << 20 {
        return Err(msg!("lab-too-large", limit = MOST_MEGABYTES));
    }
    Ok(())
}

/// To the nearest whole number.
fn mean(total: usize, count: usize) -> usize {
    (total + count / 2) / count.max(1)
}
