use toolwright_formats::Project;
use toolwright_formats::contract::Tool;
use toolwright_formats::mention::Renaming;
use toolwright_formats::project::ItemKind;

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
