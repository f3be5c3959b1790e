//! The lab's figures. Every "after" is the chain's own work.

use toolwright_chain::{Delivery, deliver, result_text, shortened};
use toolwright_formats::contract::Tool;

use super::fields::FieldTree;
use super::{KeptResult, mean};
use crate::api::{Lab, LabAverage, LabResult, ShownResult};
use crate::session::Session;

/// A read-only tool is called freely, and each of its results stays in the conversation.
const READ_ONLY_LIMIT: usize = 1500;
const EXCERPT_LENGTH: usize = 120;

impl Session {
    /// `shown` picks the result whose text is given. The default is the costliest.
    pub(super) fn measure(&self, tool: &Tool, kept: &[KeptResult], shown: Option<i64>) -> Lab {
        let viewer = self.viewer();
        let deliveries: Vec<Delivery> = self
            .stage()
            .lend(|surroundings| kept.iter().map(|kept| deliver(tool, &kept.value, surroundings)).collect());
        let row = |(kept, delivery): (&KeptResult, &Delivery)| {
            let text = result_text(&kept.value);
            LabResult {
                id: kept.id,
                origin: kept.origin,
                excerpt: shortened(&text, EXCERPT_LENGTH),
                before: viewer.count(&text),
                after: delivery.tokens,
                problem: delivery.problem.clone(),
            }
        };
        let results: Vec<LabResult> = kept.iter().zip(&deliveries).map(row).collect();
        let shown = results.iter().zip(deliveries).max_by_key(|(result, _)| (Some(result.id) == shown, result.before));

        let mut tree = FieldTree::default();
        kept.iter().for_each(|kept| tree.add_result(&kept.value));
        if !tree.is_partial {
            self.result_fields(tool).iter().for_each(|field| tree.declare(&field.path, field.is_list));
        }
        tool.contract.output.keep.iter().for_each(|path| tree.declare(path, false));
        let total = results.iter().map(|result| result.before).sum();
        Lab {
            tokenizer: viewer.tokenizer,
            exact: viewer.is_exact(),
            average: average(&results, tool.contract.behavior.read_only.or(true).then_some(READ_ONLY_LIMIT)),
            fields: tree.rows(&|text| viewer.count(text), total, results.len()),
            has_more_fields: tree.is_partial,
            shown: shown.map(|(result, delivery)| ShownResult { id: result.id, text: delivery.text }),
            results,
        }
    }
}

fn average(results: &[LabResult], limit: Option<usize>) -> Option<LabAverage> {
    let mean_of = |results: &[&LabResult], tokens: fn(&LabResult) -> usize| {
        (!results.is_empty()).then(|| mean(results.iter().copied().map(tokens).sum(), results.len()))
    };
    // An error is short, and must not pass for a saving.
    let (delivered, stopped): (Vec<_>, Vec<_>) = results.iter().partition(|result| result.problem.is_none());
    let counted = if delivered.is_empty() { &stopped } else { &delivered };
    let before = mean_of(counted, |result| result.before)?;
    let after = mean_of(&delivered, |result| result.after);
    Some(LabAverage {
        results: counted.len(),
        before,
        after,
        saved_percent: after.map(|after| (before as i64 - after as i64) * 100 / before.max(1) as i64),
        limit,
        over_limit: limit.is_some_and(|limit| after.unwrap_or(before) > limit),
    })
}
