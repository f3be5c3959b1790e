//! Out of the project.

use crate::api::*;

methods! {
    /// Every format, in the order that they are offered.
    export_offers() -> Vec<ExportOffer>;
    preview_export(request: ExportRequest) -> ExportPreview;
    export(request: ExportRequest) -> ExportRecord;
    /// This project's exports, newest first.
    exports() -> Vec<ExportRecord>;
    /// Lists the export in `toolwright.yaml`, for `export --check`.
    remember_export(request: ExportRequest) -> Applied;
    forget_export(format: ExportFormat, out: String) -> Applied;
    /// Each is compared with its folder.
    remembered_exports() -> Vec<RememberedExport>;
}
