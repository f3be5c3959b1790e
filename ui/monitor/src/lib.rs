//! The monitor: the calls that an agent makes of `toolwright serve`, as they come. It draws only when something happens.

mod board;
mod look;
mod views;

use std::sync::mpsc::{Receiver, channel};

use eframe::egui::{self, CentralPanel, Frame, Margin, Panel, ScrollArea, Ui, ViewportCommand, WindowLevel};
use toolwright_workbench::Workbench;
use toolwright_workbench::link::{Lookout, News, ServerId};
use toolwright_workbench::model::{Message, msg};

use board::Board;
use look::Look;
use views::Approval;

pub struct Monitor {
    workbench: Workbench,
    lookout: Result<Lookout, Message>,
    news: Receiver<(ServerId, News)>,
    board: Board,
    look: Look,
    approval: Approval,
    on_top: bool,
}

impl Monitor {
    pub fn new(context: &egui::Context, workbench: Workbench) -> Self {
        let ((sender, news), waker) = (channel(), context.clone());
        let lookout = workbench.watch_servers(move |server, news| {
            sender.send((server, news)).ok();
            waker.request_repaint();
        });
        look::install(context);
        let look = Look::chosen(context, &workbench);
        let monitor = Self {
            workbench,
            lookout,
            news,
            board: Board::default(),
            look,
            approval: Approval::default(),
            on_top: true,
        };
        monitor.keep_level(context);
        monitor
    }

    fn keep_level(&self, context: &egui::Context) {
        let level = if self.on_top { WindowLevel::AlwaysOnTop } else { WindowLevel::Normal };
        context.send_viewport_cmd(ViewportCommand::WindowLevel(level));
    }

    /// This goes on while the window is minimised.
    pub fn listen(&mut self, context: &egui::Context) {
        let waiting = self.board.held().count();
        self.news.try_iter().for_each(|(server, news)| self.board.take(server, news));
        if self.board.held().count() > waiting {
            context.send_viewport_cmd(ViewportCommand::RequestUserAttention(egui::UserAttentionType::Critical));
        }
        // The editor may have changed the language or the theme since this window was last looked at.
        let is_visited = |event: &egui::Event| matches!(event, egui::Event::WindowFocused(true));
        if context.input(|input| input.events.iter().any(is_visited)) {
            self.look = Look::chosen(context, &self.workbench);
        }
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let look = self.look.in_theme(ui.ctx().theme());
        let frame = |fill| Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 8));
        Panel::top("header").frame(frame(look.colors.surface_sunken)).show(ui, |ui| self.header(ui, look));
        if self.board.held().next().is_some() {
            Panel::top("approval").frame(frame(look.colors.surface).inner_margin(12)).show(ui, |ui| {
                let verdict = self.approval.show(ui, look, &self.board);
                if let (Some((server, asking, granted)), Ok(lookout)) = (verdict, &self.lookout) {
                    lookout.answer(server, asking, granted);
                }
            });
        }
        CentralPanel::default().frame(frame(look.colors.surface).inner_margin(0)).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| Frame::new().inner_margin(12).show(ui, |ui| self.body(ui, look)));
        });
    }

    fn header(&mut self, ui: &mut Ui, look: Look) {
        let (mut on_top, mut clears) = (self.on_top, false);
        egui::Sides::new().height(24.0).show(
            ui,
            |ui| ui.label(look.say(msg!("monitor-title")).size(15.0).color(look.colors.text)),
            |ui| {
                clears =
                    ui.add_enabled(self.board.has_past(), egui::Button::new(look.say(msg!("monitor-clear")))).clicked();
                ui.checkbox(&mut on_top, look.say(msg!("monitor-on-top")));
            },
        );
        if clears {
            self.board.clear_past();
        }
        if std::mem::replace(&mut self.on_top, on_top) != on_top {
            self.keep_level(ui.ctx());
        }
    }

    fn body(&self, ui: &mut Ui, look: Look) {
        let other_version = self.board.has_unreadable.then(|| msg!("monitor-other-version"));
        for problem in self.lookout.as_ref().err().cloned().into_iter().chain(other_version) {
            ui.label(look.say(problem).color(look.colors.danger));
        }
        if self.board.servers.is_empty() {
            return views::empty(ui, look);
        }
        views::agents(ui, look, &self.board);
        ui.add_space(12.0);
        views::calls(ui, look, &self.board);
    }
}

impl eframe::App for Monitor {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.listen(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.draw(ui);
    }
}
