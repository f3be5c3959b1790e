import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { EmptyState } from "../design";
import { getT } from "../i18n";

interface Props {
  /** It draws its children again when this changes. */
  retryOn: unknown;
  children: ReactNode;
}

/** A pane that fails to draw leaves the rest of the window, and so Source and Save, working. */
export class PaneBoundary extends Component<Props, { failure: string | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: unknown) {
    return { failure: String(error) };
  }

  override componentDidCatch(error: unknown) {
    reportError(error);
  }

  override componentDidUpdate(before: Props) {
    if (this.state.failure && before.retryOn !== this.props.retryOn) {
      this.setState({ failure: null });
    }
  }

  override render() {
    const { failure } = this.state;
    if (failure === null) return this.props.children;
    return (
      <EmptyState icon={CircleAlert} title={getT()("shell-pane-failed")}>
        {getT()("shell-pane-failed-detail", { detail: failure })}
      </EmptyState>
    );
  }
}
