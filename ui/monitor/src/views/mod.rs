//! The parts of the window, and the pieces that they share.

mod agents;
mod approval;
mod calls;
mod fields;
mod gates;

pub use agents::agents;
pub use approval::Approval;
pub use calls::calls;
use eframe::egui::{Color32, Frame, Label, Margin, RichText, Ui};
use fields::fields;
use toolwright_workbench::link::Caller;
use toolwright_workbench::model::{Message, msg};

use crate::board::Server;
use crate::look::Look;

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
