//! The one window.

use tauri::{App, Url, WebviewUrl, WebviewWindowBuilder};

pub fn open(app: &App) -> tauri::Result<()> {
    let window = WebviewWindowBuilder::new(app, "main", WebviewUrl::default())
        .title("Toolwright")
        .inner_size(1440.0, 900.0)
        .min_inner_size(1024.0, 640.0)
        .prevent_overflow()
        .center()
        // The window shows strangers' Markdown: no link in it may replace the editor.
        .on_navigation(is_editor)
        .build()?;
    #[cfg(target_os = "linux")]
    crate::linux::enable_inline_preedit(&window)?;
    window.set_focus()
}

fn is_editor(url: &Url) -> bool {
    let origin = if cfg!(windows) { ("http", Some("tauri.localhost")) } else { ("tauri", Some("localhost")) };
    (url.scheme(), url.host_str()) == origin && matches!(url.path(), "" | "/")
}
