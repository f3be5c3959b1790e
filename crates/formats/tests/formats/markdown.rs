use toolwright_formats::markdown::{Pointers, render};

#[test]
fn nothing_in_rendered_markdown_can_run_or_load() {
    let html = render(
        "<script>alert(1)</script>\n\nA <b onclick=x>tag</b>, [link](javascript:x\"onclick=\"y) and ![pic](https://example.com/a.png)\n\n|a|\n|-:|\n|b|\n",
    );
    for banned in ["<script", "<b", "href", "src=", "<img", "\"onclick", "style="] {
        assert!(!html.contains(banned), "{banned} in {html}");
    }
    assert!(html.contains("&lt;script&gt;") && html.contains(">pic</span>") && html.contains("align=\"right\""));
}

#[test]
fn only_links_to_files_are_listed() {
    let links =
        Pointers::of("\n[a](references/a%20b.md#top) [b](https://example.com) [c](#here) `[d](code.md)`", 5).links;
    let links: Vec<_> = links.into_iter().map(|link| (link.text, link.line)).collect();
    assert_eq!(links, [("references/a b.md".to_owned(), 6)]);
}
