//! Serves the editor from `TOOLWRIGHT_EDITOR_DIR`, to try a change without building the window.
//!
//! Debug builds only. The content security policy applies as it does to the embedded editor.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};
use std::{env, fs, iter};

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

pub fn serve_if_named(mut context: Context<Wry>) -> Context<Wry> {
    if let Some(folder) = env::var_os("TOOLWRIGHT_EDITOR_DIR") {
        context.set_assets(Box::new(EditorFolder(folder.into())));
    }
    context
}

struct EditorFolder(PathBuf);

impl Assets<Wry> for EditorFolder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let path = Path::new(key.as_ref().trim_start_matches('/'));
        let mut parts = path.components();
        if !parts.all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        fs::read(self.0.join(path)).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}
