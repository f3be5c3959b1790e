//! How the move of a skill's file carries through to the documents that name it.

use crate::mention::is_name_part;

/// Every path is relative to the skill's folder.
pub struct FileMove<'a> {
    pub folder_name: &'a str,
    pub from: &'a str,
    pub to: &'a str,
}

impl FileMove<'_> {
    /// The `text` of `document` afterwards. It may name the file from where it is, or from the skill's folder.
    pub fn in_document(&self, document: &str, text: &str) -> String {
        let spellings =
            [(seen_from(document, self.from), seen_from(document, self.to)), (self.from.into(), self.to.into())];
        let mut found = Vec::new();
        for (old, new) in &spellings {
            for old in [old.clone(), encoded(old)] {
                let spans = text.match_indices(&old).map(|(start, _)| start..start + old.len());
                let whole = spans.filter(|span| self.is_whole_path(&text[..span.start], &old, &text[span.end..]));
                found.extend(whole.map(|span| (span, new)));
            }
        }
        found.sort_by_key(|(span, _)| span.start);
        let mut relinked = String::new();
        let mut done = 0;
        for (span, new) in found {
            let Some(between) = text.get(done..span.start) else { continue };
            let is_link = ["](", "]: "].iter().any(|opener| between.trim_end_matches("./").ends_with(opener));
            relinked += between;
            relinked += &if is_link { encoded(new) } else { new.clone() };
            done = span.end;
        }
        relinked + &text[done..]
    }

    /// False for part of another file's path or of an address, and for an everyday word.
    fn is_whole_path(&self, before: &str, path: &str, after: &str) -> bool {
        let before = before.strip_suffix("./").filter(|rest| !rest.ends_with('.')).unwrap_or(before);
        let is_address = before.rsplit(char::is_whitespace).next().is_some_and(|word| word.contains("://"));
        // As in `${CLAUDE_SKILL_DIR}/scripts/run.py`.
        let in_own_folder = ["}/", "_DIR/", &format!("/{}/", self.folder_name)].iter().any(|end| before.ends_with(end));
        let starts = !before.ends_with(|c| is_name_part(c) || "/.".contains(c)) || (in_own_folder && !is_address);
        let ends = !after.strip_prefix(['.', '/']).unwrap_or(after).starts_with(is_name_part);
        starts && ends && (path.contains(['.', '/']) || before.ends_with(['`', '/']) || before.ends_with("]("))
    }
}

/// A link's target cannot hold a blank.
fn encoded(path: &str) -> String {
    path.replace(' ', "%20")
}

fn seen_from(document: &str, file: &str) -> String {
    let [here, there] = [document, file].map(|path| path.split('/').collect::<Vec<_>>());
    let folders = &here[..here.len() - 1];
    let shared = folders.iter().zip(&there[..there.len() - 1]).take_while(|(a, b)| a == b).count();
    "../".repeat(folders.len() - shared) + &there[shared..].join("/")
}
