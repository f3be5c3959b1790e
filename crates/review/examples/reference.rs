//! Writes the reference of rules in `docs/checks.md`.

fn main() -> std::io::Result<()> {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/checks.md");
    std::fs::write(page, toolwright_review::reference::refreshed(&std::fs::read_to_string(page)?))
}
