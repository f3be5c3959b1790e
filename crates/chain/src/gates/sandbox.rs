//! Gate 5: confines a real executor. A mock runs nothing, so there is nothing to confine.

use toolwright_formats::{field, msg};

use crate::GateStatus;
use crate::passage::{Pass, Passage, Step};

pub fn run(passage: &mut Passage) -> Step {
    if let Some(executor) = passage.contract.run.executor {
        passage.detail(
            GateStatus::Skipped,
            msg!("chain-executor-not-run", executor = executor),
            field!["run", executor],
        );
    }
    Ok(Pass::skipped(msg!("chain-sandbox-mock")))
}
