//! The sections of a Markdown text, and what cutting one out would do to its links.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use crate::markdown::parser;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Section {
    pub heading: String,
    /// From its heading to the next that is as high.
    pub whole: Range<usize>,
    /// Where the text under the heading starts.
    pub content_start: usize,
    level: usize,
}

struct Link {
    at: usize,
    /// Where its target is written: in the link, or in a definition elsewhere.
    target_at: usize,
    target: String,
}

pub struct Sections<'a> {
    text: &'a str,
    pub all: Vec<Section>,
    links: Vec<Link>,
    /// Where HTML names a file, which is not adjusted.
    html_links: Vec<usize>,
}

impl<'a> Sections<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut sections = Self { text, all: Vec::new(), links: Vec::new(), html_links: Vec::new() };
        let mut events = parser(text).into_offset_iter();
        let (mut depth, mut in_heading) = (0, false);
        while let Some((event, range)) = events.next() {
            match &event {
                Event::Start(Tag::Heading { level, .. }) if depth == 0 => {
                    in_heading = true;
                    sections.open_section(*level as usize, &range);
                }
                Event::End(TagEnd::Heading(_)) => in_heading = false,
                Event::Text(words) | Event::Code(words) if in_heading => {
                    sections.all.last_mut().expect("a heading opens a section").heading += words;
                }
                Event::Start(
                    Tag::Link { link_type, dest_url, id, .. } | Tag::Image { link_type, dest_url, id, .. },
                ) => {
                    let opener = match (link_type, events.reference_definitions().get(id)) {
                        (LinkType::Inline, _) => text[range.clone()].rfind("](").map(|at| range.start + at),
                        (_, Some(defined)) => text[defined.span.clone()].find("]:").map(|at| defined.span.start + at),
                        _ => None,
                    };
                    sections.links.extend(opener.map(|opener| Link {
                        at: range.start,
                        target_at: text.len() - text[opener + 2..].trim_start().trim_start_matches('<').len(),
                        target: dest_url.to_string(),
                    }));
                }
                Event::Html(html) | Event::InlineHtml(html) if html.contains("src=") || html.contains("href=") => {
                    sections.html_links.push(range.start);
                }
                _ => {}
            }
            depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        }
        sections
    }

    fn open_section(&mut self, level: usize, heading: &Range<usize>) {
        let end = self.text.len();
        for earlier in self.all.iter_mut().filter(|earlier| earlier.level >= level && earlier.whole.end == end) {
            earlier.whole.end = heading.start;
        }
        self.all.push(Section { heading: String::new(), whole: heading.start..end, content_start: heading.end, level });
    }

    /// Whether every link would still work with the section's content in another file.
    pub fn stands_alone(&self, section: &Section) -> bool {
        let inside = |at: &usize| section.whole.contains(at);
        let would_break = |link: &Link| {
            let leads_in = self.anchored(&link.target).is_some_and(|to| to != section && inside(&to.whole.start));
            inside(&link.at) != inside(&link.target_at) || (leads_in && !inside(&link.at))
        };
        !self.links.iter().any(would_break) && !self.html_links.iter().any(inside)
    }

    /// The section as a file in `folder`, which lies beside this text's file, `own_name`.
    pub fn as_file_in(&self, section: &Section, folder: &str, own_name: &str) -> String {
        let mut links: Vec<&Link> = self.links.iter().filter(|link| section.whole.contains(&link.target_at)).collect();
        links.sort_by_key(|link| link.target_at);
        links.dedup_by_key(|link| link.target_at);
        let mut text = self.text[section.whole.clone()].to_owned();
        for Link { target, target_at, .. } in links.into_iter().rev() {
            let at = target_at - section.whole.start;
            let file = target.split(['#', '?']).next().unwrap_or_default();
            let is_fixed =
                file.contains([':', '@', '{', '$']) || file.starts_with(['/', '~']) || file.starts_with("www.");
            if self.anchored(target).is_some_and(|to| !section.whole.contains(&to.whole.start)) {
                text.insert_str(at, &format!("../{own_name}"));
            } else if file.contains(['.', '/']) && !is_fixed {
                let dot = if text[at..].starts_with("./") { 2 } else { 0 };
                let below = text[at + dot..].strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
                match below && !file.ends_with('/') {
                    true => text.replace_range(at..=at + dot + folder.len(), ""),
                    false => text.replace_range(at..at + dot, "../"),
                }
            }
        }
        format!("{}\n", text.trim_end())
    }

    /// The section that a target such as `#fees` leads to.
    fn anchored(&self, target: &str) -> Option<&Section> {
        let wanted = slug(target.strip_prefix('#')?).replace('-', "");
        self.all.iter().find(|section| slug(&section.heading).replace('-', "") == wanted)
    }
}

/// The words of `heading`, in any script, lowercased and joined by hyphens.
pub fn slug(heading: &str) -> String {
    let words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
