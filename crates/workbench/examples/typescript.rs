//! Writes the editor's view of the API.

fn main() -> std::io::Result<()> {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/editor/src/api/types.gen.ts");
    std::fs::write(file, toolwright_workbench::api::typescript())
}
