use toolwright_formats::Project;
use toolwright_formats::contract::Tool;
use toolwright_formats::project::ItemKind;
use toolwright_formats::relink::FileMove;
use toolwright_formats::renaming::Renaming;

fn project() -> Project {
    Project { name: "air line".into(), ..Project::default() }
}

#[test]
fn prose_follows_but_longer_names_and_files_do_not() {
    let renaming = Renaming { project: &project(), kind: ItemKind::Skill, from: "fare-rules", to: "fares" };
    let text = "Use fare-rules, 用fare-rules技能, not old-fare-rules. See [x](references/fare-rules.md), ../fare-rules/SKILL.md. Skill(fare-rules *)";
    let renamed = "Use fares, 用fares技能, not old-fare-rules. See [x](references/fare-rules.md), ../fares/SKILL.md. Skill(fares *)";
    assert_eq!(renaming.in_prose(text), renamed);
}

#[test]
fn a_name_that_is_an_everyday_word_follows_only_where_it_is_a_name() {
    let renaming = Renaming { project: &project(), kind: ItemKind::Tool, from: "refund", to: "repay" };
    let text = "name: quote\ndescription:\n  does: Before a refund, call `refund`.\n  not_for: [{when: refund, instead: refund}]\ninput: {properties: {kind: {enum: [refund]}}}\nbehavior: {needs: [a, refund]}\n";
    let renamed = renaming.in_tool(&Tool::read("tools/quote.tool.yaml", text.into()), false).unwrap();
    assert_eq!(
        renamed,
        text.replace("`refund`", "`repay`")
            .replace("instead: refund", "instead: repay")
            .replace("a, refund", "a, repay")
    );
    assert_eq!(
        renaming.in_settings("[\"mcp__air_line__refund\", \"mcp__air_line__refund_all\"]"),
        "[\"mcp__air_line__repay\", \"mcp__air_line__refund_all\"]"
    );
}

#[test]
fn a_parameter_that_shares_the_name_keeps_it() {
    let renaming = Renaming { project: &project(), kind: ItemKind::Tool, from: "seat_map", to: "seats" };
    let text = |tool: &str| {
        [
            "name: b\ninput:\n  properties:\n    seat_map: {const: seat_map}",
            &format!("    default: {{description: From {tool}.}}"),
            "policies: [{when: 'input.seat_map == \"seat_map\"', then: ask}]",
            &format!("errors: {{E: {{message: 'No {{{{ input[\"seat_map\"] }}}}', next: Call {tool}.}}}}"),
            "output: {page: {list: seat_map, size: 2}}\n",
        ]
        .join("\n")
    };
    assert_eq!(renaming.in_tool(&Tool::read("tools/b.tool.yaml", text("seat_map")), false).unwrap(), text("seats"));
}

#[test]
fn a_skills_folder_follows_and_a_program_of_its_name_does_not() {
    for from in ["web-cli", "pdf"] {
        let renaming = Renaming { project: &project(), kind: ItemKind::Skill, from, to: "browse" };
        let text = |name: &str| {
            format!(
                "---\nname: {name}\nallowed-tools: Bash({from} *)\n---\nThe `{name}` skill runs `{from} open`.\n```sh\nnpm i {from}\n.claude/skills/{name}/run.sh\n```\n"
            )
        };
        assert_eq!(renaming.in_skill(&crate::skill(&text(from)), true).unwrap(), text("browse"));
    }
}

#[test]
fn a_moved_file_is_followed_once_and_only_where_it_is_meant() {
    let moved = |from, to, document, text| FileMove { folder_name: "demo", from, to }.in_document(document, text);
    assert_eq!(
        moved("a.md", "refs/a b.md", "SKILL.md", "[x](a.md) [y](./a.md#top) 见a.md. `${CLAUDE_SKILL_DIR}/a.md`"),
        "[x](refs/a%20b.md) [y](./refs/a%20b.md#top) 见refs/a b.md. `${CLAUDE_SKILL_DIR}/refs/a b.md`"
    );
    let others = "old/a.md ../a.md a.md.bak data.md https://example.com/demo/a.md";
    assert_eq!(moved("a.md", "b.md", "SKILL.md", others), others);
    assert_eq!(moved("refs/a.md", "b.md", "refs/c.md", "[x](a.md), refs/a.md"), "[x](../b.md), b.md");
    assert_eq!(moved("notes", "log", "SKILL.md", "Keep notes in `notes`."), "Keep notes in `log`.");
}
