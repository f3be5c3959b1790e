//! Out of the project.

use crate::api::*;

methods! {
    preview_export(request: ExportRequest) -> ExportPreview;
    export(request: ExportRequest) -> ExportRecord;
    /// This project's exports, newest first.
    exports() -> Vec<ExportRecord>;
}
