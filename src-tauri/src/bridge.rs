//! Carries requests from the editor to the workbench, and events back.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use tauri::{App, Emitter, Manager, State};
use toolwright_workbench::{Message, Options, Workbench};

pub fn connect(app: &App, initial_project: Option<PathBuf>) {
    let handle = app.handle().clone();
    let options = Options::window(move |event| {
        if let Err(error) = handle.emit("workbench", &event) {
            eprintln!("cannot send an event to the window: {error}");
        }
    });
    app.manage(Arc::new(Workbench::new(Options { initial_project, ..options })));
}

/// Runs on a worker, because the workbench blocks and the window must not.
#[tauri::command]
pub async fn call(workbench: State<'_, Arc<Workbench>>, request: Value) -> Result<Value, Message> {
    let workbench = Arc::clone(&workbench);
    tauri::async_runtime::spawn_blocking(move || workbench.call_json(request))
        .await
        .map_err(|panic| Message::new("window-call-failed").with("detail", panic.to_string()))?
}
