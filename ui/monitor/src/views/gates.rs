//! A call's nine gates. Each state has a shape as well as a colour.

use eframe::egui::{Color32, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use toolwright_workbench::link::{GateMark, Progress, ServedCall};
use toolwright_workbench::model::{Gate, GateStatus, Outcome, msg};

use crate::look::Look;

const SIZE: f32 = 16.0;

#[derive(Clone, Copy)]
enum State {
    Passed,
    Stopped,
    Asks,
    Skipped,
    Ahead,
}

fn state(call: &ServedCall, mark: Option<&GateMark>) -> State {
    let is_waiting = matches!(call.progress, Progress::Held { .. } | Progress::AskedThere);
    let asks = is_waiting || matches!(call.progress, Progress::Ended { outcome: Outcome::ApprovalNeeded, .. });
    let has_ended = matches!(call.progress, Progress::Ended { .. });
    match mark.map(|mark| (mark.status, mark.gate as usize > Gate::Permission as usize)) {
        None => State::Ahead,
        Some((_, true)) if !has_ended => State::Ahead,
        Some((GateStatus::Stopped, _)) if asks || !has_ended => State::Asks,
        Some((GateStatus::Stopped, _)) => State::Stopped,
        Some((GateStatus::Passed, _)) => State::Passed,
        Some((GateStatus::Skipped, _)) => State::Skipped,
    }
}

pub fn track(ui: &mut Ui, look: Look, call: &ServedCall) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (place, (_, gate)) in Gate::NAMES.iter().enumerate() {
            mark(ui, look, *gate, state(call, call.gates.get(place)));
        }
    });
}

/// Those that the call has met, each with its reason.
pub fn reasons(ui: &mut Ui, look: Look, call: &ServedCall) {
    for gate in call.gates.iter().filter(|gate| !matches!(state(call, Some(gate)), State::Ahead)) {
        ui.horizontal_top(|ui| {
            mark(ui, look, gate.gate, state(call, Some(gate)));
            ui.vertical(|ui| {
                ui.set_width(64.0);
                ui.label(look.say(gate.gate.label()).small());
            });
            ui.vertical(|ui| ui.label(look.aside(look.say(gate.reason.clone()))));
        });
    }
}

fn mark(ui: &mut Ui, look: Look, gate: Gate, state: State) {
    let colors = look.colors;
    let (name, color, fill, strokes): (_, _, _, &[&[(f32, f32)]]) = match state {
        State::Passed => ("passed", colors.success, colors.success_soft, &[&[(-3.5, 0.0), (-1.0, 2.5), (3.5, -2.5)]]),
        State::Stopped => {
            ("stopped", colors.danger, colors.danger_soft, &[&[(-3.0, -3.0), (3.0, 3.0)], &[(-3.0, 3.0), (3.0, -3.0)]])
        }
        State::Asks => {
            ("asks", colors.warning, colors.warning_soft, &[&[(-2.0, -3.5), (-2.0, 3.5)], &[(2.0, -3.5), (2.0, 3.5)]])
        }
        State::Skipped => ("skipped", colors.text_faint, colors.fill_hover, &[&[(-3.0, 0.0), (3.0, 0.0)]]),
        State::Ahead => ("ahead", colors.border_strong, Color32::TRANSPARENT, &[]),
    };
    let (room, response) = ui.allocate_exact_size(vec2(SIZE, SIZE), Sense::hover());
    let outline = if strokes.is_empty() { Stroke::new(1.0, color) } else { Stroke::NONE };
    ui.painter().circle(room.center(), SIZE / 2.0 - outline.width, fill, outline);
    for points in strokes {
        let points: Vec<Pos2> = points.iter().map(|&(x, y)| room.center() + vec2(x, y)).collect();
        ui.painter().line(points, Stroke::new(1.5, color));
    }
    let words = || look.text(msg!("monitor-gate", gate = gate.label(), state = name));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words()));
    response.on_hover_ui(|ui| drop(ui.label(words())));
}
