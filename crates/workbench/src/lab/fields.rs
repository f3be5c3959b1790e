//! The fields of a set of results, and what each costs.

use std::cmp::Reverse;
use std::fmt::Write;

use serde_json::Value;

use crate::api::LabField;

/// An object that is keyed by ids has as many fields as it has entries.
const MOST_FIELDS: usize = 400;

#[derive(Default)]
pub struct FieldTree {
    root: Node,
    size: usize,
    pub is_partial: bool,
}

#[derive(Default)]
struct Node {
    name: String,
    /// Every occurrence, as it stands in the results.
    text: String,
    is_list: bool,
    lengths: Vec<usize>,
    children: Vec<Node>,
}

impl FieldTree {
    pub fn add_result(&mut self, result: &Value) {
        self.root.is_list |= result.is_array();
        self.is_partial |= !self.root.add(result, &mut self.size);
    }

    /// A field that the contract names, which the results may lack. Parents come first.
    pub fn declare(&mut self, path: &str, is_list: bool) {
        self.root.declare(path, is_list);
    }

    /// `total` is the tokens of all the `calls` together.
    pub fn rows(&self, count: &dyn Fn(&str) -> usize, total: usize, calls: usize) -> Vec<LabField> {
        let mut rows = Vec::new();
        Scale { count, total, calls }.list(&self.root, None, &mut rows);
        rows
    }
}

impl Node {
    /// False if there was no room for some field.
    fn add(&mut self, value: &Value, size: &mut usize) -> bool {
        let mut is_whole = true;
        for item in value.as_array().into_iter().flatten() {
            is_whole &= self.add(item, size);
        }
        for (name, field) in value.as_object().into_iter().flatten() {
            let known = self.children.iter().position(|child| child.name == *name);
            if known.is_none() && *size >= MOST_FIELDS {
                is_whole = false;
                continue;
            }
            let index = known.unwrap_or_else(|| {
                *size += 1;
                self.children.push(Self { name: name.clone(), ..Self::default() });
                self.children.len() - 1
            });
            let child = &mut self.children[index];
            write!(child.text, "{}:{field},", Value::from(name.as_str())).expect("a string takes any text");
            child.is_list |= field.is_array();
            child.lengths.extend(field.as_array().map(Vec::len));
            is_whole &= child.add(field, size);
        }
        is_whole
    }

    fn declare(&mut self, path: &str, is_list: bool) {
        if self.children.iter().any(|child| child.name == path) {
            return;
        }
        for child in &mut self.children {
            if let Some(rest) = path.strip_prefix(&child.name).and_then(|rest| rest.strip_prefix('.')) {
                return child.declare(rest, is_list);
            }
        }
        self.children.push(Self { name: path.to_owned(), is_list, ..Self::default() });
    }
}

struct Scale<'a> {
    count: &'a dyn Fn(&str) -> usize,
    total: usize,
    calls: usize,
}

impl Scale<'_> {
    fn list(&self, node: &Node, parent: Option<&LabField>, rows: &mut Vec<LabField>) {
        // Counted apart from its neighbours, a field can come to a token more than the whole.
        let tokens = |child: &Node| (self.count)(&child.text).min(self.total);
        let mut children: Vec<(usize, &Node)> = node.children.iter().map(|child| (tokens(child), child)).collect();
        children.sort_by_key(|(tokens, _)| Reverse(*tokens));
        for (tokens, child) in children {
            let lengths = &child.lengths;
            let row = LabField {
                path: parent.map_or_else(|| child.name.clone(), |parent| format!("{}.{}", parent.path, child.name)),
                name: child.name.clone(),
                depth: parent.map_or(0, |parent| parent.depth + 1),
                is_list: child.is_list,
                in_list: node.is_list || parent.is_some_and(|parent| parent.in_list),
                tokens: (tokens > 0).then(|| super::mean(tokens, self.calls)),
                share: tokens as f64 / self.total.max(1) as f64,
                items: (!lengths.is_empty()).then(|| lengths.iter().sum::<usize>() as f64 / lengths.len() as f64),
            };
            rows.push(row.clone());
            self.list(child, Some(&row), rows);
        }
    }
}
