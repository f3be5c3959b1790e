use serde_json::{Value, json};

use crate::desk::{Desk, each};

fn miscuts(desk: &Desk) -> Value {
    desk.json(0, &["granularity"])["miscuts"].clone()
}

fn with_tools(tools: &[(&str, &str)]) -> Desk {
    let desk = Desk::empty();
    for (name, rest) in tools {
        desk.write(&format!("tools/{name}.tool.yaml"), format!("name: {name}\ndescription: Works.\n{rest}\n"));
    }
    desk
}

#[test]
fn well_cut_tools_come_out_clean() {
    for sample in ["airline", "weekly-report"] {
        assert_eq!(miscuts(&Desk::sample(sample)), json!([]));
    }
}

#[test]
fn the_practice_sample_shows_each_kind_in_both_languages() {
    let mut desk = Desk::sample("help-desk");
    let found = miscuts(&desk);
    let kinds = each(&found, "kind");
    for kind in ["long_sequence", "record_operations", "field_accessors", "http_names", "dead_ends", "free_form"] {
        assert!(kinds.contains(&kind), "{kind} is not among {kinds:?}");
    }
    let calls = ["get_ticket", "lock_ticket", "create_comment", "set_ticket_resolution", "set_ticket_status"];
    assert_eq!(found[0]["tools"], json!(calls));
    assert_eq!(
        each(&found[0]["evidence"], "path")[..2],
        [".claude/skills/close-a-ticket/SKILL.md", "tools/lock_ticket.tool.yaml"]
    );
    assert!(found[0]["suggestion"].as_str().unwrap().contains("close_ticket"));
    desk.locale = "zh_CN.UTF-8";
    let text = desk.text(0, &["granularity"]);
    assert!(text.starts_with("过细: 办成一件事要连续调用 5 次") && !text.contains("granularity-"), "{text}");
}

#[test]
fn steps_count_until_the_user_is_asked() {
    let names = ["one", "two", "three", "four", "five"];
    let desk = with_tools(&names.map(|name| (name, "")));
    let kinds_with = |third: &str| {
        let step = |(index, name): (usize, &&str)| {
            format!("{}. {}调用 `{name}` 工具。\n", index + 1, if index == 2 { third } else { "" })
        };
        let steps: String = names.iter().enumerate().map(step).collect();
        desk.write(".claude/skills/job/SKILL.md", format!("---\nname: job\ndescription: 办事。\n---\n{steps}"));
        each(&miscuts(&desk), "kind").join(" ")
    };
    assert_eq!(kinds_with(""), "long_sequence");
    assert_eq!(kinds_with("询问用户的意见，"), "");
    assert_eq!(kinds_with("如果失败，"), "");
}

#[test]
fn a_circle_of_needs_is_reported_once() {
    let needs = ["b", "c", "d", "e", "a"].map(|name| format!("behavior: {{needs: [{name}]}}"));
    let tools: Vec<_> = ["a", "b", "c", "d", "e"].into_iter().zip(needs.iter().map(String::as_str)).collect();
    assert_eq!(each(&miscuts(&with_tools(&tools)), "kind"), ["long_sequence"]);
}

#[test]
fn routes_are_told_from_plain_english() {
    let names =
        ["getV1Invoices", "im_v1_chat_create", "patch_user", "post_message", "post_orders", "put_on_hold", "search_v2"];
    let found = miscuts(&with_tools(&names.map(|name| (name, ""))));
    assert_eq!(each(&found, "kind"), ["http_names"]);
    assert_eq!(found[0]["tools"], json!(["getV1Invoices", "im_v1_chat_create", "patch_user", "post_orders"]));
}

#[test]
fn prefixes_and_articles_are_no_part_of_a_record() {
    let names = ["API-retrieve-a-page", "API-retrieve-a-comment", "API-retrieve-a-database"];
    assert_eq!(miscuts(&with_tools(&names.map(|name| (name, "")))), json!([]));
    let names = ["API-retrieve-a-block", "API-update-a-block", "API-delete-block"];
    let found = miscuts(&with_tools(&names.map(|name| (name, ""))));
    assert_eq!(each(&found, "kind"), ["record_operations", "http_names"]);
    assert!(!found[0]["title"].as_str().unwrap().contains("api"), "{found}");
}
