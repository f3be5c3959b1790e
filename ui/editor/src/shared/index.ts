export { DiffStat, DiffView } from "./DiffView";
export { FindingList, FindingsAt, FixButton, SEVERITY_TONES } from "./Findings";
export { ITEM_ICONS, ItemIcon } from "./ItemIcon";
export { JsonView } from "./JsonView";
export { Markdown } from "./Markdown";
export { MODES } from "./modes";
export { SilencedFindings } from "./SilencedFindings";
export { UsageList } from "./UsageList";
export { type TokenFormat, useTokens } from "./useTokens";
