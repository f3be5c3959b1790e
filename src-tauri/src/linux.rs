//! Corrections to WebKitGTK's defaults.

use std::env;
use std::path::Path;

use tauri::WebviewWindow;
use webkit2gtk::{InputMethodContextExt, WebViewExt};

/// NVIDIA's driver leaves the window blank under WebKit's DMA-BUF renderer.
///
/// Must run before any thread starts.
#[expect(unsafe_code, reason = "WebKit takes this from the environment only")]
pub fn avoid_blank_window() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if Path::new("/sys/module/nvidia").exists() && env::var_os(SWITCH).is_none() {
        // SAFETY: `main` calls this first, so no other thread can be reading the environment.
        unsafe { env::set_var(SWITCH, "1") };
    }
}

/// Shows unfinished Chinese input in the field itself, which wry turns off.
pub fn enable_inline_preedit(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        if let Some(input_method) = webview.inner().input_method_context() {
            input_method.set_enable_preedit(true);
        }
    })
}
