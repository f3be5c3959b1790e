import type { Document } from "../api/types.gen";
import { patchLibrary } from "./library";
import { type Focus, useStore } from "./store";

/**
 * One stay in a document, from opening it to leaving it.
 *
 * Queued work holds on to the visit in which it was asked for. So it follows the file when that
 * moves, and its reply cannot replace a document that was opened later.
 */
export class Visit {
  static current: Visit | null = null;

  private holds = 0;
  private heldEpoch = 0;

  private constructor(public document: Document) {}

  static begin(document: Document, reveal: Focus | null = null) {
    Visit.current = new Visit(document);
    useStore.setState({ document, reveal });
  }

  static end() {
    Visit.current = null;
    useStore.setState({ document: null, reveal: null });
  }

  get path(): string {
    return this.document.path;
  }

  /**
   * The epoch of the text that the user is looking at. An editor keeps its own text while a change
   * is in flight, so the epoch stands still too, and the engine rebases what the disk overtook.
   */
  holdEpoch(): { epoch: number; release(): void } {
    if (this.holds === 0) this.heldEpoch = this.document.epoch;
    this.holds += 1;
    return {
      epoch: this.heldEpoch,
      release: () => {
        this.holds -= 1;
      },
    };
  }

  accept(document: Document) {
    this.document = document;
    patchLibrary(document);
    if (this === Visit.current) useStore.setState({ document });
  }
}
