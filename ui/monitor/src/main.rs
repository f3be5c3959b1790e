//! `toolwright-monitor`. It is a program of its own because egui and Tauri each want the event loop.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use eframe::egui::ViewportBuilder;
use toolwright_monitor::Monitor;
use toolwright_workbench::{Options, Workbench};

fn main() -> eframe::Result {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../src-tauri/icons/256.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("toolwright-monitor")
        .with_inner_size([400.0, 660.0])
        .with_min_inner_size([340.0, 420.0])
        .with_icon(icon.expect("the icon is a PNG"));
    let options = eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    let workbench = Workbench::new(Options::command_line());
    eframe::run_native("Toolwright", options, Box::new(|made| Ok(Box::new(Monitor::new(&made.egui_ctx, workbench)))))
}
