use toolwright_policy::matcher::Matcher;

#[test]
fn plain_words_are_whole_names_and_anything_else_is_a_pattern() {
    let tools = ["mcp__airline__hold_seat", "Edit", "Write", "NotebookEdit"];
    for (matcher, expected) in [
        ("", [true; 4]),
        ("*", [true; 4]),
        ("mcp__airline", [false; 4]),
        ("mcp__airline__.*", [true, false, false, false]),
        ("Edit|Write", [false, true, true, false]),
        ("Edit, Write", [false, true, true, false]),
        ("Edit.*", [false, true, false, true]),
        ("^(?!mcp__)", [false, true, true, true]),
        ("*Edit", [false; 4]),
    ] {
        assert_eq!(tools.map(|tool| Matcher::read(matcher).matches(tool)), expected, "{matcher}");
    }
}
