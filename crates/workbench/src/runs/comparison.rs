//! What differs between two recordings.

use similar::{Algorithm, capture_diff_slices};
use toolwright_chain::{GateRecord, Trace};
use toolwright_formats::Message;
use toolwright_formats::diff::Diff;

use crate::Workbench;
use crate::api::{CallComparison, Recording};

impl Workbench {
    pub fn compare_recordings(&self, before: i64, after: i64) -> Result<Vec<CallComparison>, Message> {
        let (before, after) = (self.recording(before)?, self.recording(after)?);
        let tools =
            |recording: &Recording| recording.calls.iter().map(|call| call.trace.tool.clone()).collect::<Vec<_>>();
        let (old, new) = (tools(&before), tools(&after));
        let steps = capture_diff_slices(Algorithm::Myers, &old, &new);
        let pairs = steps.iter().flat_map(|step| step.iter_changes(&old, &new)).map(|pair| {
            let unpaired = CallComparison {
                before: pair.old_index(),
                after: pair.new_index(),
                changed_gates: Vec::new(),
                model_sees: None,
            };
            match (pair.old_index(), pair.new_index()) {
                (Some(old), Some(new)) => compared(&before.calls[old].trace, &after.calls[new].trace, unpaired),
                _ => unpaired,
            }
        });
        Ok(pairs.collect())
    }
}

fn compared(before: &Trace, after: &Trace, pair: CallComparison) -> CallComparison {
    let differs = |(old, new): &(&GateRecord, &GateRecord)| (old.status, &old.reason) != (new.status, &new.reason);
    CallComparison {
        changed_gates: before.gates.iter().zip(&after.gates).filter(differs).map(|(old, _)| old.gate).collect(),
        model_sees: (before.model_sees != after.model_sees)
            .then(|| Diff::new(before.model_sees.as_bytes(), after.model_sees.as_bytes())),
        ..pair
    }
}
