//! `toolwright export hook --answer`: the program that an exported hook runs.

use std::io::{BufReader, stdin};

use toolwright_workbench::Options;
use toolwright_workbench::model::Message;

use crate::reply::Reply;
use crate::session::Session;

/// A command that could not run exits with 2, which is also how a hook blocks a call.
pub fn run(session: &Session) -> Result<Reply, Message> {
    // The answer depends on the exported folder alone, and waits for no database.
    let workbench = session.open_with(Options { data_folder: None, home: None, ..Options::command_line() })?;
    let output = workbench.answer_hook(BufReader::new(stdin().lock()))?;
    Ok(Reply::new(output.clone(), output.to_string()))
}
