//! The call that has waited longest for a person, with all that they need to judge it.

use std::time::Duration;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Button, Frame, RichText, ScrollArea, Sides, Ui, vec2};
use toolwright_workbench::link::{Progress, ServerId};
use toolwright_workbench::model::msg;

use super::{agent_name, fields};
use crate::board::Board;
use crate::look::Look;

/// In seconds. A click that was meant for what stood here before must not answer this call.
const SETTLING_TIME: f64 = 0.6;

#[derive(Default)]
pub struct Approval {
    /// What is asked, and since when it has been on show.
    shown: Option<((ServerId, u64), f64)>,
}

impl Approval {
    /// Gives the server, its asking and the verdict, when there is one.
    pub fn show<'a>(&mut self, ui: &mut Ui, look: Look, board: &'a Board) -> Option<(&'a ServerId, u64, bool)> {
        let (server, call) = board.held().next()?;
        let Progress::Held { asking, reasons, live } = &call.progress else { return None };
        let is_ready = self.has_settled(ui, (server.id.clone(), *asking));
        let (colors, mut verdict) = (look.colors, None);
        Frame::new().fill(colors.warning_soft).corner_radius(10).inner_margin(12).show(ui, |ui| {
            let (agent, waiting) = (agent_name(look, &call.caller), board.held().count() - 1);
            Sides::new().shrink_left().truncate().show(
                ui,
                |ui| ui.label(look.say(msg!("monitor-asks", agent = agent)).color(colors.warning)),
                |ui| (waiting > 0).then(|| ui.label(look.aside(look.say(msg!("monitor-waiting", count = waiting))))),
            );
            ui.label(RichText::new(&call.tool).monospace().size(15.0));
            let room = ui.ctx().content_rect().height() / 3.0;
            // A bar that always shows, so that nobody approves without knowing that there is more.
            ui.spacing_mut().scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };
            ScrollArea::vertical()
                .id_salt(asking)
                .max_height(room)
                .min_scrolled_height(room)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    reasons.iter().for_each(|reason| drop(ui.label(look.say(reason.clone()))));
                    ui.add_space(4.0);
                    fields(ui, look, &call.input);
                });
            ui.add_space(4.0);
            let stakes =
                look.aside(look.say(msg!("monitor-stakes", live = live.to_string(), server = &server.heading.name)));
            ui.label(if *live { stakes.color(colors.danger) } else { stakes });
            ui.add_space(4.0);
            let approve =
                Button::new(look.say(msg!("monitor-approve")).color(colors.on_solid)).fill(colors.accent_solid);
            let buttons = [(approve, true), (Button::new(look.say(msg!("monitor-deny"))), false)];
            // With the asking in their ids, the keyboard's focus does not pass on to the next call's buttons.
            ui.push_id((&server.id, asking), |ui| {
                ui.horizontal(|ui| {
                    for (button, granted) in buttons {
                        if ui.add_enabled(is_ready, button.min_size(vec2(96.0, 28.0))).clicked() {
                            verdict = Some(granted);
                        }
                    }
                })
            });
        });
        Some((&server.id, *asking, verdict?))
    }

    fn has_settled(&mut self, ui: &Ui, asking: (ServerId, u64)) -> bool {
        let now = ui.input(|input| input.time);
        let since = self.shown.take().filter(|(shown, _)| *shown == asking).map_or(now, |(_, since)| since);
        self.shown = Some((asking, since));
        let left = Duration::try_from_secs_f64(since + SETTLING_TIME - now);
        left.map(|left| ui.ctx().request_repaint_after(left)).is_err()
    }
}
