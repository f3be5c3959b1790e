import { Bot, Flag, Split } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { RecordedCall } from "../api/types.gen";
import { Checkbox, TONE_ICONS } from "../design";
import { type Translator, useT } from "../i18n";
import { idOf, toneOf } from "../simulator/outcome";
import { callTree, stretchesOf, type TreeNode, timeAxis } from "./callTree";
import { StepNumber } from "./marks";
import { callName, Name } from "./names";
import styles from "./Waterfall.module.css";

function duration(t: Translator, micros: number): string {
  if (micros < 1e3) return t("runs-instant");
  const [size, unit] = micros >= 1e6 ? [1e6, "s"] : [1e3, "ms"];
  const maximumFractionDigits = unit === "s" ? 1 : 0;
  return t(`runs-${unit}`, { amount: t.number(micros / size, { maximumFractionDigits }) });
}

function bringIntoView(row: HTMLElement | null) {
  row?.scrollIntoView({ block: "nearest" });
}

type Between = (start: number, end: number) => CSSProperties;

interface WaterfallProps {
  calls: RecordedCall[];
  selected?: RecordedCall;
  onSelect: (call: RecordedCall) => void;
}

/** Who made each call, and when it was at each gate. */
export function Waterfall(props: WaterfallProps) {
  const t = useT();
  const [toScale, setToScale] = useState(false);
  if (props.calls.length === 0) return <p className={styles.none}>{t("runs-no-calls")}</p>;
  const axis = timeAxis(props.calls, toScale);
  const between: Between = (start, end) => ({
    left: `${axis(start) * 100}%`,
    width: `${(axis(end) - axis(start)) * 100}%`,
  });
  return (
    <div className={styles.waterfall}>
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
  parent?: TreeNode<RecordedCall>;
  depth: number;
  between: Between;
}

function Node(props: NodeProps) {
  const t = useT();
  const { node, parent, depth, between } = props;
  const { call, start, end } = node;
  const Icon = node.kind === "parallel" ? Split : Bot;
  const row = { className: styles.row, style: { "--depth": depth } as CSSProperties };
  const cells = (
    <>
      <span className={styles.name} title={call && callName(t, call)}>
        <StepNumber step={node.step} />
        {node.kind !== "call" && <Icon size={13} />}
        {call ? <Name tool={call.trace.tool} call={call} /> : <span>{t(`runs-${node.kind}`)}</span>}
        {call && <Noted call={call} />}
      </span>
      <span className={styles.track}>
        {parent?.kind === "parallel" && start > parent.start && (
          <i
            role="img"
            aria-label={t("runs-legend-queued")}
            title={t("runs-queued", { time: duration(t, start - parent.start) })}
            data-look="queued"
            style={between(parent.start, start)}
          />
        )}
        {node.kind !== "call" && <i data-look="span" style={between(start, end)} />}
        {call && <Gates call={call} between={between} />}
      </span>
      <span className={styles.time}>{duration(t, end - start)}</span>
    </>
  );
  return (
    <li>
      {call ? (
        <button
          {...row}
          type="button"
          data-testid="waterfall-call"
          ref={call === props.selected ? bringIntoView : undefined}
          aria-current={call === props.selected}
          onClick={() => props.onSelect(call)}
        >
          {cells}
          <Ending call={call} />
        </button>
      ) : (
        <div {...row}>{cells}</div>
      )}
      {node.children.length > 0 && (
        <ul>
          {node.children.map((child, index) => (
            <Node {...props} key={index} node={child} parent={node} depth={depth + 1} />
          ))}
        </ul>
      )}
    </li>
  );
}

function Gates({ call, between }: { call: RecordedCall; between: Between }) {
  const t = useT();
  return stretchesOf(call).map(({ record: { gate, status, micros }, start, end }) => (
    <i
      key={gate}
      aria-hidden
      title={`${t(`gate-${idOf(gate)}`)} · ${duration(t, micros)}`}
      data-look={status === "stopped" ? status : gate === "execute" ? gate : "gate"}
      style={between(start, end)}
    />
  ));
}

function Noted({ call: { placement } }: { call: RecordedCall }) {
  const t = useT();
  const missed = placement.misses.length > 0;
  if (!missed && placement.flags.length === 0) return null;
  return (
    <Flag
      size={12}
      role="img"
      data-tone={missed ? "danger" : "warning"}
      aria-label={t(missed ? "runs-failed" : "runs-flagged")}
    />
  );
}

function Ending({ call: { trace } }: { call: RecordedCall }) {
  const t = useT();
  const tone = toneOf(trace.outcome);
  const Icon = TONE_ICONS[tone];
  const outcome = t(`outcome-${idOf(trace.outcome)}`);
  return (
    <span data-tone={tone} title={outcome} className={styles.outcome}>
      <Icon size={13} />
      <span>{outcome}</span>
    </span>
  );
}
