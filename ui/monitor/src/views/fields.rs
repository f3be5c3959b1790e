//! A call's input, a field a row. No value can hide another field, or pass for one.

use eframe::egui::{Frame, Label, Margin, RichText, Ui};
use serde_json::Value;
use toolwright_workbench::model::msg;

use crate::look::Look;

/// A longer value goes below the others, and is folded.
const SHORT: usize = 120;
const FOLDED_LINES: usize = 3;
/// Laying out more would stall the window.
const LONGEST: usize = 10_000;

pub fn fields(ui: &mut Ui, look: Look, input: &Value) {
    let text =
        |value: &Value| value.as_str().filter(|text| !text.is_empty()).map_or_else(|| value.to_string(), str::to_owned);
    let all = input.as_object().into_iter().flatten().map(|(name, value)| (name, text(value)));
    let (short, long): (Vec<_>, Vec<_>) =
        all.partition(|(_, text)| !text.contains('\n') && text.chars().nth(SHORT).is_none());
    let title = |name: &str| RichText::new(name.escape_debug().to_string()).monospace().color(look.colors.text_muted);
    for (name, text) in short {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(title(name));
            value(ui, &text);
        });
    }
    for (name, text) in long {
        ui.label(title(name));
        let indented = Frame::new().inner_margin(Margin { left: 12, ..Margin::ZERO });
        ui.push_id(name, |ui| indented.show(ui, |ui| folded(ui, look, &text)));
    }
}

fn folded(ui: &mut Ui, look: Look, text: &str) {
    let id = ui.scope_id().with("unfolded");
    let is_unfolded = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let end_of = |length: usize| text.char_indices().nth(length).map_or(text.len(), |(end, _)| end);
    let lines = text.split_inclusive('\n').take(FOLDED_LINES).map(str::len).sum();
    let (shown, rest) = text.split_at(if is_unfolded { end_of(LONGEST) } else { end_of(SHORT).min(lines) });
    value(ui, shown.trim_end());
    if rest.is_empty() {
        return;
    }
    if is_unfolded {
        ui.label(look.say(msg!("monitor-more", count = rest.chars().count())).color(look.colors.danger));
    } else if ui.link(look.say(msg!("monitor-show-all", count = text.chars().count())).small()).clicked() {
        ui.data_mut(|data| data.insert_temp(id, true));
    }
}

fn value(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).monospace()).selectable(true));
}
