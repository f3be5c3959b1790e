//! Applies a form's edits to YAML text by splicing. Each result is parsed again, and refused
//! unless it holds exactly the intended data.

use std::ops::Range;

use serde_json::Value;

use super::scalar::can_be_plain;
use super::tree::{self, Content, Entry, Node, Style};
use super::{data_edit, emit};
use crate::text::{line_end, line_start, next_line, splice};
use crate::{Edit, FieldPath, Key, Message, msg};

pub struct Editor<'a> {
    text: String,
    root: Node,
    data: Value,
    line_ending: &'a str,
    key_orders: &'a [&'a [&'a str]],
}

type Splice = (Range<usize>, String);

impl<'a> Editor<'a> {
    /// A new key takes its place in the first of `key_orders`, or below the top level in the one
    /// that has all of its group's keys.
    pub fn new(text: &str, line_ending: &'a str, key_orders: &'a [&'a [&'a str]]) -> Result<Self, Message> {
        let root = tree::parse(text).map_err(|_| msg!("edit-fix-first"))?;
        Ok(Self { text: text.to_owned(), data: root.to_value(), root, line_ending, key_orders })
    }

    pub fn apply_all(mut self, edits: &[Edit]) -> Result<String, Message> {
        edits.iter().try_for_each(|edit| self.apply(edit))?;
        Ok(self.text)
    }

    fn apply(&mut self, edit: &Edit) -> Result<(), Message> {
        match edit {
            Edit::Remove { at } | Edit::Clear { at } if at.find(&self.data).is_none() => Ok(()),
            Edit::Clear { at } => self.apply(&Edit::Remove { at: self.outermost_emptied(at) }),
            Edit::Set { at, value } => match self.finer_edits(at, value) {
                Some(edits) => edits.iter().try_for_each(|edit| self.apply(edit)),
                None => self.splice_in(edit, at),
            },
            Edit::Remove { at } | Edit::Insert { at, .. } | Edit::Move { at, .. } | Edit::Rename { at, .. } => {
                self.splice_in(edit, at)
            }
        }
    }

    fn outermost_emptied(&self, at: &FieldPath) -> FieldPath {
        let holds_one = |path: &FieldPath| self.root.find(path).is_some_and(|node| node.entries().len() == 1);
        match at.split_last() {
            Some((parent, _)) if matches!(parent.0.last(), Some(Key::Name(_))) && holds_one(&parent) => {
                self.outermost_emptied(&parent)
            }
            _ => at.clone(),
        }
    }

    /// Setting a group or list that exists changes only the entries that differ.
    fn finer_edits(&self, at: &FieldPath, value: &Value) -> Option<Vec<Edit>> {
        let old = at.find(&self.data)?;
        if old == value {
            return Some(Vec::new());
        }
        self.root.find(at).filter(|node| !node.entries().is_empty())?;
        let set = |key: Key, value: &Value| Edit::Set { at: at.join(key), value: value.clone() };
        match (old, value) {
            (Value::Object(old), Value::Object(new)) => {
                let gone =
                    old.keys().filter(|key| !new.contains_key(*key)).map(|key| Edit::Remove { at: at.join(key) });
                Some(new.iter().map(|(key, value)| set(key.into(), value)).chain(gone).collect())
            }
            (Value::Array(old), Value::Array(new)) => {
                let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
                let head =
                    old[..old.len() - tail].iter().zip(&new[..new.len() - tail]).take_while(|(a, b)| a == b).count();
                let (old_end, new_end) = (old.len() - tail, new.len() - tail);
                let changed = (head..old_end.min(new_end)).map(|index| set(index.into(), &new[index]));
                let added = (old_end..new_end).map(|index| Edit::Insert {
                    at: at.clone(),
                    index: Some(index),
                    value: new[index].clone(),
                });
                let gone = (new_end..old_end).rev().map(|index| Edit::Remove { at: at.join(index) });
                Some(changed.chain(added).chain(gone).collect())
            }
            _ => None,
        }
    }

    /// Takes the smallest splice that yields the right data.
    fn splice_in(&mut self, edit: &Edit, at: &FieldPath) -> Result<(), Message> {
        let mut wanted = self.data.clone();
        data_edit::apply(&mut wanted, edit)?;
        let rewritten = match edit {
            Edit::Remove { .. } | Edit::Rename { .. } => at.0.len() - 1,
            _ => at.0.len(),
        };
        let enclosing = FieldPath(at.0[..rewritten.min(self.root.trail(at).len())].to_vec());
        let fallbacks = enclosing.find(&wanted).map(|value| self.replacements(&enclosing, value));
        for (range, replacement) in self.exact_splices(edit, &wanted).into_iter().chain(fallbacks.into_iter().flatten())
        {
            let text = splice(&self.text, range, &replacement.replace("\r\n", "\n").replace('\n', self.line_ending));
            let Ok(root) = tree::parse(&text) else { continue };
            let data = root.to_value();
            if data == wanted || (data.is_null() && wanted.as_object().is_some_and(|map| map.is_empty())) {
                (self.text, self.root, self.data) = (text, root, data);
                return Ok(());
            }
        }
        Err(msg!("edit-unsafe", field = at.to_string()))
    }

    fn exact_splices(&self, edit: &Edit, wanted: &Value) -> Vec<Splice> {
        let filled = |path: &FieldPath| self.root.find(path).filter(|node| !node.entries().is_empty());
        let splices = || match edit {
            Edit::Insert { at, index, value } if filled(at).is_some() => {
                let list = filled(at)?;
                Some(self.insertions(list, index.unwrap_or(usize::MAX).min(list.entries().len()), None, value))
            }
            Edit::Set { at, .. } | Edit::Insert { at, .. } => {
                let depth = self.root.trail(at).len();
                let Key::Name(name) = at.0.get(depth)? else { return None };
                let parent = FieldPath(at.0[..depth].to_vec());
                let map = filled(&parent)?;
                let index = self.place_of(name, map, &parent);
                Some(self.insertions(map, index, Some(name), parent.join(name).find(wanted)?))
            }
            Edit::Remove { at } | Edit::Clear { at } => {
                let (parent, key) = at.split_last()?;
                let node = filled(&parent)
                    .filter(|node| node.entries().len() > 1 || (parent.0.is_empty() && node.style == Style::Block))?;
                Some(vec![(self.removal(node, node.position(key)?), String::new())])
            }
            Edit::Move { at, from, to } => Some(vec![self.reordering(filled(at)?, *from, *to)]),
            Edit::Rename { at, to } => {
                let (parent, key) = at.split_last()?;
                let map = filled(&parent)?;
                Some(vec![(map.entries()[map.position(key)?].head.clone(), emit::string(to, map.style == Style::Flow))])
            }
        };
        splices().unwrap_or_default()
    }

    fn place_of(&self, name: &str, map: &Node, at: &FieldPath) -> usize {
        let entries = map.entries();
        let fits = |order: &&&[&str]| {
            order.contains(&name) && entries.iter().all(|entry| order.contains(&entry.name.as_str()))
        };
        let order = match at.0.last() {
            None => self.key_orders.first(),
            // These keys are the user's own names, in the user's own order.
            Some(key) if *key == "properties".into() || at.0.contains(&"result".into()) => None,
            Some(_) => self.key_orders.iter().skip(1).find(fits),
        };
        let earlier = order.and_then(|order| Some(&order[..order.iter().position(|key| *key == name)?]));
        let Some(earlier) = earlier else { return entries.len() };
        entries.iter().rposition(|entry| earlier.contains(&entry.name.as_str())).map_or(0, |index| index + 1)
    }

    fn column(&self, offset: usize) -> usize {
        offset - line_start(&self.text, offset)
    }

    fn starts_line(&self, entry: &Entry) -> bool {
        self.text[line_start(&self.text, entry.head.start)..entry.head.start].trim().is_empty()
    }

    fn insertions(&self, parent: &Node, index: usize, key: Option<&str>, value: &Value) -> Vec<Splice> {
        let entries = parent.entries();
        let indent = self.column(entries[0].head.start);
        let in_flow = parent.style == Style::Flow;
        let one_line = key.map_or_else(|| emit::inline(value, true), |key| emit::flow_pair(key, value));
        let (forms, separator) = if in_flow {
            (vec![one_line], ", ".to_owned())
        } else {
            let dash = if key.is_some() { "" } else { "- " };
            (vec![emit::block_entry(key, value, indent), format!("{dash}{one_line}")], emit::new_line(indent))
        };
        let place = |form: String| match index.checked_sub(1).map(|previous| entries[previous].node.span.end) {
            Some(end) => {
                let at = if in_flow { end } else { line_end(&self.text, end) };
                (at..at, format!("{separator}{form}"))
            }
            None => (entries[0].head.start..entries[0].head.start, format!("{form}{separator}")),
        };
        forms.into_iter().map(place).collect()
    }

    fn removal(&self, parent: &Node, index: usize) -> Range<usize> {
        let entries = parent.entries();
        let entry = &entries[index];
        if parent.style == Style::Block && self.starts_line(entry) {
            line_start(&self.text, entry.head.start)..next_line(&self.text, entry.node.span.end)
        } else if let Some(next) = entries.get(index + 1) {
            entry.head.start..next.head.start
        } else {
            index.checked_sub(1).map_or(entry.head.start, |previous| entries[previous].node.span.end)
                ..entry.node.span.end
        }
    }

    /// Entries trade places with their comments; what separates them stays put.
    fn reordering(&self, parent: &Node, from: usize, to: usize) -> Splice {
        let in_flow = parent.style == Style::Flow;
        let chunk = |entry: &Entry| match in_flow {
            true => entry.head.start..entry.node.span.end,
            false => self.with_comments_above(entry)..line_end(&self.text, entry.node.span.end),
        };
        let chunks: Vec<Range<usize>> = parent.entries().iter().map(chunk).collect();
        let mut order = chunks.clone();
        data_edit::shift(&mut order, from, to);
        let mut text = String::new();
        for (index, moved) in order.into_iter().enumerate() {
            text += &self.text[moved];
            text +=
                chunks.get(index + 1).and_then(|next| self.text.get(chunks[index].end..next.start)).unwrap_or_default();
        }
        (chunks[0].start..chunks[chunks.len() - 1].end, text)
    }

    fn with_comments_above(&self, entry: &Entry) -> usize {
        let indent = self.column(entry.head.start);
        let comment = format!("{:indent$}#", "");
        let mut start = entry.head.start;
        while self.starts_line(entry) && start > indent {
            let above = line_start(&self.text, start - indent - 1);
            if !self.text[above..].starts_with(&comment) {
                break;
            }
            start = above + indent;
        }
        start
    }

    /// Ways to write `value` over the node `at`, the most faithful to the old style first.
    fn replacements(&self, at: &FieldPath, value: &Value) -> Vec<Splice> {
        let trail = self.root.trail(at);
        let Some((entry, above)) = trail.split_last() else {
            let span = self.root.span.clone();
            let lead = if span.is_empty() && self.column(span.start) > 0 { "\n" } else { "" };
            let end = if span.is_empty() { "\n" } else { "" };
            return vec![(span, format!("{lead}{}{end}", emit::block(value, 0)))];
        };
        let parent = above.last().map_or(&self.root, |entry| &entry.node);
        let in_flow = parent.style == Style::Flow;
        let (old, indent) = (&entry.node, self.column(entry.head.start));
        let whole = entry.after_marker..old.span.end;
        let mut ways = Vec::new();
        if let (Value::String(text), Content::Leaf(before), false) = (value, &old.content, old.span.is_empty()) {
            let style = chosen_style(old.style, before, in_flow);
            let styled = match (in_flow, style) {
                (true, Style::Plain) => emit::string(text, true),
                _ => emit::styled(text, style, self.block_indent(old).unwrap_or(indent + 2)),
            };
            ways.extend([(old.span.clone(), styled), (old.span.clone(), emit::double_quoted(text))]);
        }
        let gap = if whole.start == entry.head.start { "" } else { " " };
        if !in_flow {
            ways.push((whole.clone(), emit::after_marker(value, matches!(parent.content, Content::Map(_)), indent)));
        }
        ways.push((whole, format!("{gap}{}", emit::inline(value, true))));
        ways
    }

    fn block_indent(&self, node: &Node) -> Option<usize> {
        let first = self.text[node.span.clone()].lines().skip(1).find(|line| !line.trim().is_empty())?;
        Some(first.len() - first.trim_start_matches(' ').len())
    }
}

/// A style that the old text did not need was the author's choice, and is kept. One that it
/// needed is not: a space typed at the end of a sentence must not leave quotes behind for good.
fn chosen_style(style: Style, before: &Value, in_flow: bool) -> Style {
    let before = before.as_str().unwrap_or_default();
    match style {
        Style::SingleQuoted | Style::DoubleQuoted if can_be_plain(before, in_flow) => style,
        Style::Literal if !before.trim_end().contains('\n') => style,
        Style::Folded => style,
        _ => Style::Plain,
    }
}
