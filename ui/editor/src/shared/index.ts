export { DiffStat, DiffView } from "./DiffView";
export { FindingList, FindingsAt, FixButton, SEVERITY_TONES } from "./Findings";
export { ITEM_ICONS, ItemIcon } from "./ItemIcon";
export { JsonView } from "./JsonView";
export { Markdown } from "./Markdown";
export { MODES } from "./modes";
export { UsageList } from "./UsageList";
