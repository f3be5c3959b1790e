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

#[test]
fn the_table_looks_through_unions_and_merged_parts() {
    let (desk, text) = (Desk::empty(), json!({"type": "string"}));
    let address = json!({"type": "object", "required": ["city"], "properties": {"city": text}});
    let fields = json!({
        "home": {"anyOf": [{"$ref": "#/$defs/Address"}, {"type": "null"}]},
        "age": {"anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}]},
        "code": {"allOf": [text, {"pattern": r"^a\|b$"}]},
        "version": {"const": "1"},
    });
    let by = |name: &str| json!({"required": [name], "properties": {name: text}});
    let either = [by("id"), by("email")];
    desk.add_tool(
        "it",
        &json!({"type": "object", "properties": fields, "oneOf": either, "$defs": {"Address": address}}),
    );
    let table = r#"
| `home` | object / null | no |  |
| `home.city` | string | yes |  |
| `age` | integer / null | no | minimum `1` |
| `code` | string | no | pattern `^a\\|b$` |
| `version` | string | no | `"1"` |
| `id` | string | no |  |
| `email` | string | no |  |

- Give exactly one of these: id; email.
"#;
    let spec = desk.text(0, &["export", "spec"]);
    assert!(spec.contains(table), "{spec}");
}
