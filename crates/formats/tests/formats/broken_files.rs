use toolwright_formats::contract::Tool;
use toolwright_formats::text::splice;
use toolwright_formats::{FixAction, Language};

use crate::skill;

pub fn with_all_fixes(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..8 {
        match skill(&text).findings.into_iter().find_map(|finding| finding.fix) {
            Some(toolwright_formats::Fix { action: FixAction::Splice { range, text: mended }, .. }) => {
                text = splice(&text, range, &mended)
            }
            _ => return text,
        }
    }
    panic!("the fixes never settle:\n{text}");
}

#[test]
fn a_slip_in_a_field_is_named_read_through_and_fixed() {
    for (typed, cause, description, fixed) in [
        (
            "description: Three topics: a, b.",
            "yaml-unquoted-colon",
            "Three topics: a, b.",
            "description: \"Three topics: a, b.\"",
        ),
        ("description: Use for:", "yaml-unquoted-colon", "Use for:", "description: \"Use for:\""),
        (
            "description: Rules.\n  Topics: a",
            "yaml-unquoted-colon",
            "Rules. Topics: a",
            "description: \"Rules.\n  Topics: a\"",
        ),
        ("description：整理纪要：决定", "yaml-full-width-colon", "整理纪要：决定", "description: 整理纪要：决定"),
        ("description ： 整理", "yaml-full-width-colon", "整理", "description: 整理"),
        ("description:Reads maps.", "yaml-no-space-after-colon", "Reads maps.", "description: Reads maps."),
        ("description:\u{3000}整理", "yaml-odd-space-after-colon", "整理", "description: 整理"),
        (
            "description: [Beta] Reads maps",
            "yaml-special-start",
            "[Beta] Reads maps",
            "description: \"[Beta] Reads maps\"",
        ),
        ("description: `git` help", "yaml-special-start", "`git` help", "description: \"`git` help\""),
        ("description: **Bold** claim", "yaml-special-start", "**Bold** claim", "description: \"**Bold** claim\""),
        (
            "description: \"A\" or \"B\"",
            "yaml-inner-quote",
            "\"A\" or \"B\"",
            "description: \"\\\"A\\\" or \\\"B\\\"\"",
        ),
        ("description: 'It's here'", "yaml-inner-quote", "It's here", "description: \"It's here\""),
        ("  description: Reads maps.", "yaml-stray-key", "Reads maps.", "description: Reads maps."),
    ] {
        for ending in ["\n", "\r\n"] {
            let file = |field: &str| {
                format!("---\nname: demo\n{field}\nlicense: MIT\n---\n\n注意：a: b\n").replace('\n', ending)
            };
            let read = skill(&file(typed));
            let found: Vec<_> =
                read.findings.iter().map(|finding| (finding.line, finding.message.code.as_str())).collect();
            assert_eq!(found, [(3, cause)], "{typed}");
            assert_eq!((read.description.as_str(), read.text_field("license")), (description, Some("MIT")));
            assert!(!read.is_editable());
            assert_ne!(read.findings[0].message.text(Language::Chinese), cause);
            assert_eq!(with_all_fixes(&read.text), file(fixed));
        }
    }
}

#[test]
fn slips_in_the_fences_and_indents_are_fixed() {
    let clean = "---\nname: demo\ndescription: Reads\n  maps.\n---\n\nBody text\n\n---\n";
    for typed in [
        format!("\n\n{clean}"),
        format!("\u{feff}{clean}"),
        clean.replacen("---\n", "", 1),
        clean.replacen("---", "——", 2),
        clean.replacen("---", "----", 1),
        clean.replace("maps.\n---\n", "maps.\n"),
        clean.replace("  maps", "maps"),
        clean.replace("  maps", "\tmaps"),
        clean.replace(": ", "："),
    ] {
        let read = skill(&typed);
        assert_eq!((read.name.as_str(), read.description.as_str()), ("demo", "Reads maps."), "{typed}");
        assert_eq!(with_all_fixes(&typed), clean);
    }
}

#[test]
fn what_cannot_be_fixed_is_explained_and_hides_no_other_field() {
    for (field, line, cause) in [
        ("paths: [a, b", 4, "yaml-unclosed-bracket"),
        ("model: \"opus", 3, "yaml-unclosed-quote"),
        ("name: again", 3, "yaml-duplicate-key"),
        ("model: \"C:\\path\"", 3, "yaml-bad-escape"),
    ] {
        let read = skill(&format!("---\nname: real\n{field}\ndescription: Reads maps.\n---\n"));
        assert_eq!((read.findings[0].line, read.findings[0].message.code.as_str()), (line, cause), "{field}");
        assert_eq!((read.name.as_str(), read.description.as_str()), ("real", "Reads maps."));
    }
}

#[test]
fn a_chat_fence_and_old_line_endings_are_named() {
    let clean = "---\nname: demo\ndescription: Reads maps.\n---\n";
    assert_eq!(with_all_fixes(&clean.replace('\n', "\r")), clean);
    assert_eq!(skill(&format!("```markdown\n{clean}```\n")).findings[0].message.code, "code-fence-around-file");
    let tool = Tool::read("tools/a.tool.yaml", "```yaml\nname: a\n```\n".into());
    assert_eq!(tool.findings[0].message.code, "code-fence-around-file");
}

#[test]
fn a_contract_is_recovered_below_the_top_level_too() {
    let tool = Tool::read("tools/a.tool.yaml", "name: a\ndescription:\n  does：Holds: one seat\ninput: {type: object}\nrun:\n  mock:\n    - result: {{ input.a }}\n".into());
    assert_eq!(
        tool.findings.iter().map(|finding| (finding.rule, finding.line)).collect::<Vec<_>>(),
        [("full-width-colon", 3), ("unquoted-colon", 3), ("unquoted-text", 7)]
    );
    assert_eq!(tool.contract.description.does, "Holds: one seat");
}

#[test]
fn nesting_and_aliases_have_limits() {
    let cause = |yaml: String| Tool::read("tools/a.tool.yaml", yaml).findings[0].message.code.clone();
    assert_eq!(cause(format!("a: {}{}", "[".repeat(5000), "]".repeat(5000))), "yaml-too-deep");
    let doubling: String = (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    assert_eq!(cause(format!("a0: &a0 x\n{doubling}")), "yaml-too-large");
}

#[test]
fn a_blank_line_does_not_push_fields_into_the_body() {
    let spaced = "---\nname: demo\n\n\ndescription: Reads maps.\n\nlicense: MIT\n";
    assert_eq!(with_all_fixes(&format!("{spaced}\nBody\n")), format!("{spaced}---\n\nBody\n"));
    for rest in ["", "\nlicense: MIT\n"] {
        let text = format!("---\nname: demo\n\ndescription: Reads maps.\n\nAnd charts.\n{rest}---\nBody\n");
        let fixed = with_all_fixes(&text);
        assert_eq!(fixed, text.replace("And", "  And"));
        assert_eq!(skill(&fixed).description, "Reads maps.\nAnd charts.");
    }
}
