//! The calls, newest first. A click opens one.

use eframe::egui::{CursorIcon, Frame, Label, RichText, Role, Sense, Sides, Ui, UiBuilder, WidgetInfo};
use toolwright_workbench::link::{CALLS_KEPT, Progress, ServedCall};
use toolwright_workbench::model::{Outcome, msg};

use super::{agent_name, badge, fields, gates, heading, tokens};
use crate::board::{Board, Server};
use crate::look::Look;

pub fn calls(ui: &mut Ui, look: Look, board: &Board) {
    for (place, (server, call)) in board.calls().rev().take(CALLS_KEPT).enumerate() {
        if place == 0 {
            heading(ui, look, msg!("monitor-calls"));
        }
        ui.push_id((&server.id, call.id), |ui| card(ui, look, server, call));
    }
}

fn card(ui: &mut Ui, look: Look, server: &Server, call: &ServedCall) {
    let id = ui.scope_id().with("open");
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    Frame::new().stroke((1.0, look.colors.border)).corner_radius(6).inner_margin(8).show(ui, |ui| {
        let summary = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| summary(ui, look, server, call));
        let summary = summary.response.on_hover_cursor(CursorIcon::PointingHand);
        summary.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, look.text(msg!("monitor-details", tool = &call.tool)))
        });
        if summary.has_focus() {
            let ring = (1.0, look.colors.accent);
            ui.painter().rect_stroke(summary.rect.expand(4.0), 4, ring, eframe::egui::StrokeKind::Outside);
        }
        if summary.clicked() {
            ui.data_mut(|data| data.insert_temp(id, !is_open));
        }
        if is_open {
            details(ui, look, call);
        }
    });
}

fn summary(ui: &mut Ui, look: Look, server: &Server, call: &ServedCall) {
    let colors = look.colors;
    let (neutral, warning) = ((colors.text_muted, colors.fill_hover), (colors.warning, colors.warning_soft));
    let (state, tone) = match call.progress {
        Progress::Running => (msg!("monitor-running"), neutral),
        Progress::Held { .. } => (msg!("monitor-held"), warning),
        Progress::AskedThere => (msg!("monitor-asked-there"), warning),
        Progress::NoSuchTool => (msg!("monitor-no-such-tool"), (colors.danger, colors.danger_soft)),
        Progress::Withdrawn => (msg!("monitor-withdrawn"), neutral),
        Progress::Lost => (Outcome::OutcomeUnknown.label(), warning),
        Progress::Ended { outcome: outcome @ Outcome::Ok, .. } => {
            (outcome.label(), (colors.success, colors.success_soft))
        }
        Progress::Ended { outcome: outcome @ (Outcome::ApprovalNeeded | Outcome::OutcomeUnknown), .. } => {
            (outcome.label(), warning)
        }
        Progress::Ended { outcome, .. } => (outcome.label(), (colors.danger, colors.danger_soft)),
    };
    let row = || Sides::new().shrink_left().truncate();
    row().show(ui, |ui| ui.monospace(&call.tool), |ui| badge(ui, look.say(state), tone));
    row().show(
        ui,
        |ui| gates::track(ui, look, call),
        |ui| {
            if let Progress::Ended { tokens: count, .. } = call.progress {
                ui.label(look.aside(look.say(tokens(server, count))));
            }
        },
    );
    let at = jiff::Timestamp::from_millisecond(call.at as i64)
        .unwrap_or_default()
        .to_zoned_datetime(jiff::tz::TimeZone::system());
    let who = format!("{} · {}", at.strftime("%H:%M:%S"), agent_name(look, &call.caller));
    ui.add(Label::new(RichText::new(who).small().color(colors.text_faint)).truncate());
}

fn details(ui: &mut Ui, look: Look, call: &ServedCall) {
    ui.separator();
    heading(ui, look, msg!("monitor-input"));
    fields(ui, look, &call.input);
    ui.add_space(4.0);
    gates::reasons(ui, look, call);
    if let Progress::Ended { answer, .. } = &call.progress {
        ui.add_space(4.0);
        heading(ui, look, msg!("monitor-answer"));
        ui.add(Label::new(RichText::new(answer).monospace()).selectable(true));
    }
}
