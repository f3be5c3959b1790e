//! For `scripts/fit-claude`: reads a JSON string a line, and prints how many of its tokens are in each class.

use serde_json::json;
use toolwright_context::token_classes;

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let text: String = serde_json::from_str(&line?)?;
        println!("{}", json!(token_classes(&text)));
    }
    Ok(())
}
