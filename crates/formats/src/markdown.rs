//! A skill's Markdown: rendered so that nothing in it runs or loads, and searched for links and code.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

pub(crate) fn parser(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS)
}

/// HTML in which tags are shown as text, a link is `<a data-target>` with no `href`, and an
/// image is `<span class="image">` around its caption.
pub fn render(markdown: &str) -> String {
    let open = |element: &str, target: &str| {
        let mut escaped = String::new();
        html::push_html(&mut escaped, [Event::Text(target.into())].into_iter());
        Event::InlineHtml(
            format!("<{element} data-target=\"{0}\" title=\"{0}\">", escaped.replace('"', "&quot;")).into(),
        )
    };
    let events = parser(markdown).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Html("<p class=\"tags\">".into()),
        Event::End(TagEnd::HtmlBlock) => Event::Html("</p>\n".into()),
        Event::Start(Tag::Link { dest_url, .. }) => open("a", &dest_url),
        Event::Start(Tag::Image { dest_url, .. }) => open("span class=\"image\"", &dest_url),
        Event::End(TagEnd::Image) => Event::InlineHtml("</span>".into()),
        other => other,
    });
    let mut rendered = String::new();
    html::push_html(&mut rendered, events);
    // Column alignment comes as an inline style, which the window's security policy refuses.
    ["th", "td"].iter().fold(rendered, |rendered, cell| {
        rendered.replace(&format!("<{cell} style=\"text-align: "), &format!("<{cell} align=\""))
    })
}

/// Each inline code span's text, and where the span stands.
pub fn code_spans(markdown: &str) -> Vec<(String, Range<usize>)> {
    let span = |(event, range)| match event {
        Event::Code(code) => Some((code.into_string(), range)),
        _ => None,
    };
    parser(markdown).into_offset_iter().filter_map(span).collect()
}

/// Where each block of code stands.
pub fn code_blocks(markdown: &str) -> Vec<Range<usize>> {
    let block = |(event, range)| matches!(event, Event::Start(Tag::CodeBlock(_))).then_some(range);
    parser(markdown).into_offset_iter().filter_map(block).collect()
}

/// A link's target, less its `#part`, or the text of an inline code span.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pointer {
    pub text: String,
    pub span: Range<usize>,
    pub line: usize,
}

/// All by which a document may name a file, a tool or a skill, found in one pass.
#[derive(Debug, Clone, Default)]
pub struct Pointers {
    /// Links and images, less those to the web or to a heading.
    pub links: Vec<Pointer>,
    pub code_spans: Vec<Pointer>,
}

impl Pointers {
    pub fn of(markdown: &str, first_line: usize) -> Self {
        let mut found = Self::default();
        let (mut line, mut counted) = (first_line, 0);
        for (event, span) in parser(markdown).into_offset_iter() {
            let (list, text) = match event {
                Event::Code(code) => (&mut found.code_spans, code.into_string()),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    let file = dest_url.split(['#', '?']).next().unwrap_or_default();
                    let is_on_disk = file.starts_with("file:") || file.find(':').is_none_or(|colon| colon == 1);
                    if file.is_empty() || file.contains('@') || !is_on_disk {
                        continue;
                    }
                    (&mut found.links, file.replace("%20", " "))
                }
                _ => continue,
            };
            line += markdown.get(counted..span.start).map_or(0, |passed| passed.matches('\n').count());
            counted = counted.max(span.start);
            list.push(Pointer { text, span, line });
        }
        found
    }
}
