//! The parts of the window, and the pieces that they share.

mod agents;
mod approval;
mod calls;
mod gates;

pub use agents::agents;
pub use approval::Approval;
pub use calls::calls;
use eframe::egui::{Color32, Frame, Label, Margin, RichText, Ui};
use serde_json::Value;
use toolwright_workbench::link::Caller;
use toolwright_workbench::model::{Message, msg};

use crate::board::Server;
use crate::look::Look;

/// Laying out more would stall the window.
const VALUE_LENGTH: usize = 10_000;

pub fn empty(ui: &mut Ui, look: Look) {
    ui.add_space(ui.available_height().min(480.0) / 3.0);
    ui.vertical_centered(|ui| {
        ui.set_max_width(280.0);
        ui.label(look.say(msg!("monitor-empty")).size(15.0));
        ui.add_space(4.0);
        ui.label(look.say(msg!("monitor-empty-hint")).color(look.colors.text_muted));
    });
}

fn heading(ui: &mut Ui, look: Look, message: Message) {
    ui.label(look.say(message).small().color(look.colors.text_faint));
}

fn badge(ui: &mut Ui, text: RichText, (color, fill): (Color32, Color32)) {
    let frame = Frame::new().fill(fill).corner_radius(4).inner_margin(Margin::symmetric(6, 1));
    frame.show(ui, |ui| ui.add(Label::new(text.small().color(color)).extend()));
}

fn tokens(server: &Server, count: usize) -> Message {
    msg!("monitor-tokens", count = count, exact = server.heading.exact.to_string())
}

/// The innermost agent that calls.
fn agent_name(look: Look, caller: &Caller) -> String {
    let name = caller.agents.last().map_or(&caller.client, |agent| &agent.name);
    if name.is_empty() { look.text(msg!("monitor-unnamed-agent")) } else { name.clone() }
}

/// A call's input, a field a row.
fn fields(ui: &mut Ui, look: Look, input: &Value) {
    for (name, value) in input.as_object().into_iter().flatten() {
        // Quoted if it has a line break, so that it cannot pass for another field.
        let plain = value.as_str().filter(|text| !text.is_empty() && !text.contains(char::is_control));
        let text = plain.map_or_else(|| value.to_string(), str::to_owned);
        let (shown, rest) = text.split_at(text.char_indices().nth(VALUE_LENGTH).map_or(text.len(), |(end, _)| end));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(name.escape_debug().to_string()).monospace().color(look.colors.text_muted));
            ui.add(Label::new(RichText::new(shown).monospace()).selectable(true));
            if !rest.is_empty() {
                ui.label(look.say(msg!("monitor-more", count = rest.chars().count())).color(look.colors.danger));
            }
        });
    }
}
