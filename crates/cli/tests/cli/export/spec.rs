use serde_json::json;

use crate::desk::{Desk, named};

#[test]
fn it_has_the_six_elements_the_checks_the_samples_and_the_costs() {
    let desk = Desk::sample("airline");
    let spec = desk.text(0, &["export", "spec"]);
    let tokens = named(&desk.json(0, &["budget"])["tools"], "hold_seat")["tokens"].to_string();
    for expected in [
        "## Tool `hold_seat`",
        "> Holds one seat on a flight for 15 minutes.",
        "| `seat` | string | yes |  | pattern `^[0-9]{1,2}[A-K]$` | Row and letter, such as 12C |",
        "| `input.seat != \"13A\"` | `NO_SUCH_SEAT` |",
        "| `input.minutes > 30` | Set `minutes` to `30` |  |",
        "- The model gets only `hold_id`, `seat`.",
        "| `SEAT_TAKEN` | The seat is taken. | Offer another seat. | With a changed input |",
        "- Idempotency key: `request_id`.",
        "| The person refuses | Not permitted |",
        "## Skill `book-a-trip`",
        &format!("| ≈{tokens} | 1500 |"),
    ] {
        assert!(spec.contains(expected), "{expected}\n{spec}");
    }
    assert!(!spec.contains("spec-"));
}

#[test]
fn it_is_in_the_users_language_unless_another_is_named() {
    let mut desk = Desk::sample("weekly-report");
    desk.locale = "zh_CN.UTF-8";
    assert!(desk.text(0, &["export", "spec"]).contains("### 输入"));
    assert!(desk.text(0, &["export", "spec", "--language", "en"]).contains("### Input"));
    assert!(desk.refusal(&["export", "mcp", "--language", "en"]).contains("export spec"));
}

#[test]
fn the_users_words_stay_words() {
    let desk = Desk::empty();
    let field = json!({"type": "string", "pattern": "^(a|`)$", "description": "a | b\n# <img src=x> [x](y) *z*"});
    desk.add_tool("it", &json!({"type": "object", "properties": {"a|b": field}}));
    let row = r"| `a\|b` | string | no | pattern `` ^(a\|`)$ `` | a \| b<br>\# \<img src=x\> \[x\](y) \*z\* |";
    let spec = desk.text(0, &["export", "spec"]);
    assert!(spec.lines().any(|line| line == row), "{spec}");
}
