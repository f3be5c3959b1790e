//! A skill's Markdown: rendered so that nothing in it runs or loads, and searched for links and code.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

fn parser(markdown: &str) -> Parser<'_> {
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

/// The target of each link or image that points at a file, less its `#part`, and where it starts.
pub fn file_links(markdown: &str) -> Vec<(String, usize)> {
    let link = |(event, range): (Event, Range<usize>)| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            let file = dest_url.split(['#', '?']).next().unwrap_or_default();
            (!file.is_empty() && !file.contains([':', '@'])).then(|| (file.replace("%20", " "), range.start))
        }
        _ => None,
    };
    parser(markdown).into_offset_iter().filter_map(link).collect()
}
