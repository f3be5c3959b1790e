import { Bot, Flag, Split } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { RecordedCall } from "../api/types.gen";
import { Checkbox, TONE_ICONS } from "../design";
import { type Translator, useT } from "../i18n";
import { idOf, toneOf } from "../simulator/outcome";
import { type Branch, callTree, momentsOf, type TreeNode, timeAxis } from "./callTree";
import { StepNumber } from "./marks";
import styles from "./Waterfall.module.css";

function duration(t: Translator, micros: number): string {
  const [size, unit] = micros >= 1e6 ? [1e6, "s"] : [1e3, "ms"];
  return t(`runs-${unit}`, { amount: t.number(micros / size, { maximumSignificantDigits: 3 }) });
}

interface WaterfallProps {
  calls: RecordedCall[];
  selected?: RecordedCall;
  onSelect: (call: RecordedCall) => void;
  /** Shows an outcome by its icon alone. */
  compact?: boolean;
}

/** Who made each call, and when it was at each gate. */
export function Waterfall(props: WaterfallProps) {
  const t = useT();
  const [toScale, setToScale] = useState(false);
  if (props.calls.length === 0) return <p className={styles.legend}>{t("runs-no-calls")}</p>;
  const axis = timeAxis(props.calls, toScale);
  const between = (start: number, end: number) => ({
    left: `${axis(start) * 100}%`,
    width: `${(axis(end) - axis(start)) * 100}%`,
  });
  return (
    <div className={styles.waterfall} data-compact={props.compact}>
      <ul aria-label={t("runs-waterfall")}>
        <Node {...props} node={callTree(props.calls)} depth={0} between={between} />
      </ul>
      <div className={styles.legend}>
        {["gate", "execute", "stopped", "queued"].map((look) => (
          <span key={look}>
            <i data-look={look} />
            {t(`runs-legend-${look}`)}
          </span>
        ))}
        <span title={t("runs-to-scale-hint")}>
          <Checkbox label={t("runs-to-scale")} checked={toScale} onChange={setToScale} />
        </span>
      </div>
    </div>
  );
}

interface NodeProps extends WaterfallProps {
  node: TreeNode<RecordedCall>;
  parent?: Branch<RecordedCall>;
  depth: number;
  between: (start: number, end: number) => CSSProperties;
}

function Node(props: NodeProps) {
  const t = useT();
  const { node, parent, depth, between } = props;
  const indent = { "--depth": depth } as CSSProperties;
  const time = <span className={styles.time}>{duration(t, node.end - node.start)}</span>;
  const queued = parent?.kind === "parallel" && node.start > parent.start && (
    <i
      role="img"
      aria-label={t("runs-legend-queued")}
      title={t("runs-queued", { time: duration(t, node.start - parent.start) })}
      data-look="queued"
      style={between(parent.start, node.start)}
    />
  );

  if (node.kind !== "call") {
    const Icon = node.kind === "parallel" ? Split : Bot;
    return (
      <li>
        <div className={styles.row} style={indent}>
          <span className={styles.name}>
            <StepNumber step={node.step} />
            <Icon size={13} />
            <span>
              {node.kind === "subagent"
                ? t("runs-subagent-named", { name: node.name ?? "" })
                : t(`runs-${node.kind}`)}
            </span>
          </span>
          <span className={styles.track}>
            {queued}
            <i data-look="span" style={between(node.start, node.end)} />
          </span>
          {time}
        </div>
        <ul>
          {node.children.map((child, index) => (
            <Node {...props} key={index} node={child} parent={node} depth={depth + 1} />
          ))}
        </ul>
      </li>
    );
  }

  const { call } = node;
  const { trace, placement } = call;
  const moments = momentsOf(call);
  const tone = toneOf(trace.outcome);
  const Icon = TONE_ICONS[tone];
  const outcome = t(`outcome-${idOf(trace.outcome)}`);
  const noted = placement.misses.length > 0 ? "danger" : placement.flags.length > 0 && "warning";
  return (
    <li>
      <button
        type="button"
        data-testid="waterfall-call"
        aria-current={call === props.selected}
        className={styles.row}
        style={indent}
        onClick={() => props.onSelect(call)}
      >
        <span className={styles.name}>
          <StepNumber step={placement.step} />
          <code title={trace.tool}>{trace.tool}</code>
          {noted && (
            <Flag
              size={12}
              role="img"
              data-tone={noted}
              aria-label={t(noted === "danger" ? "runs-failed" : "runs-flagged")}
            />
          )}
        </span>
        <span className={styles.track}>
          {queued}
          {trace.gates.map(
            ({ gate, status, micros }, index) =>
              status !== "skipped" && (
                <i
                  key={gate}
                  aria-hidden
                  title={`${t(`simulator-gate-${idOf(gate)}`)} · ${duration(t, micros)}`}
                  data-look={status === "stopped" ? status : gate === "execute" ? gate : "gate"}
                  style={between(moments[index] ?? 0, moments[index + 1] ?? 0)}
                />
              ),
          )}
        </span>
        {time}
        <span data-tone={tone} title={outcome} className={styles.outcome}>
          <Icon size={13} />
          <span className={props.compact ? "visually-hidden" : undefined}>{outcome}</span>
        </span>
      </button>
    </li>
  );
}
