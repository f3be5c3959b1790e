//! Each server, the agents that call it, and what they have taken into their contexts.

use eframe::egui::{Sense, Sides, Stroke, Ui, pos2, vec2};
use toolwright_workbench::model::msg;

use super::{agent_name, badge, heading, tokens};
use crate::board::{Board, Server};
use crate::look::Look;

const INDENT: f32 = 14.0;
const ROW: f32 = 20.0;

pub fn agents(ui: &mut Ui, look: Look, board: &Board) {
    Sides::new().show(
        ui,
        |ui| heading(ui, look, msg!("monitor-agents")),
        |ui| heading(ui, look, msg!("monitor-context")),
    );
    for server in &board.servers {
        title(ui, look, server);
        let tree = server.agent_tree();
        if tree.is_empty() {
            ui.label(look.aside(look.say(msg!("monitor-no-calls"))));
        }
        for tally in tree {
            let name = |ui: &mut Ui| {
                branch(ui, look, tally.caller.agents.len());
                ui.label(agent_name(look, &tally.caller));
            };
            Sides::new().height(ROW).shrink_left().truncate().show(ui, name, |ui| {
                ui.label(look.say(tokens(server, tally.tokens))).on_hover_text(look.say(msg!("monitor-context-hint")));
                ui.label(look.aside(look.say(msg!("monitor-call-count", count = tally.calls))));
            });
        }
        if let count @ 1.. = server.earlier_subagents() {
            ui.label(look.aside(look.say(msg!("monitor-earlier-subagents", count = count))));
        }
    }
}

fn title(ui: &mut Ui, look: Look, server: &Server) {
    let colors = look.colors;
    let (state, tone) = match server.heading.live {
        _ if server.has_ended => (msg!("monitor-server-ended"), (colors.text_muted, colors.fill_hover)),
        true => (msg!("monitor-server-live"), (colors.warning, colors.warning_soft)),
        false => (msg!("monitor-server-mocks"), (colors.accent, colors.accent_soft)),
    };
    let name = |ui: &mut Ui| ui.monospace(&server.heading.name).on_hover_text(&server.heading.folder);
    Sides::new().height(ROW).shrink_left().truncate().show(ui, name, |ui| badge(ui, look.say(state), tone));
}

fn branch(ui: &mut Ui, look: Look, depth: usize) {
    let (room, _) = ui.allocate_exact_size(vec2(INDENT * (depth + 1) as f32 - 4.0, ROW), Sense::hover());
    let (x, y) = (room.right() - 7.0, room.center().y);
    let corner = vec![pos2(x, room.top()), pos2(x, y), pos2(room.right() + 2.0, y)];
    ui.painter().line(corner, Stroke::new(1.0, look.colors.border_strong));
}
