import { call, inOrder } from "../api/transport";
import type { Document, Item } from "../api/types.gen";
import { reported } from "./errors";
import { useStore } from "./store";

const QUIET_MS = 400;
let timer: number | undefined;

/** For a task that is already in the queue. */
export async function loadLibrary() {
  clearTimeout(timer);
  if (useStore.getState().library) useStore.setState({ library: await call("library", {}) });
}

/** An edit can raise or settle findings in other items, which can wait until typing stops. */
export function loadLibrarySoon() {
  clearTimeout(timer);
  timer = window.setTimeout(() => reported(inOrder(loadLibrary)), QUIET_MS);
}

/** Shows at once in the library what the open document says of itself. */
export function patchLibrary(document: Document) {
  if (document.item) patchItem(document.item);
  if (document.view.kind === "scenario") patchScenario(document, document.view.scenario.name);
}

function patchScenario({ path, dirty, on_disk }: Document, name: string) {
  const { library } = useStore.getState();
  const index = library?.scenarios.findIndex((one) => one.path === path) ?? -1;
  const listed = library?.scenarios[index];
  if (!library || !listed || (listed.name === name && listed.dirty === dirty)) return;
  const scenarios = library.scenarios.with(index, { ...listed, name, dirty, on_disk });
  useStore.setState({ library: { ...library, scenarios } });
}

function patchItem(item: Item) {
  const { library } = useStore.getState();
  const index = library?.items.findIndex(({ path }) => path === item.path) ?? -1;
  if (!library || index < 0) return;
  if (JSON.stringify(library.items[index]) === JSON.stringify(item)) return;
  useStore.setState({ library: { ...library, items: library.items.with(index, item) } });
}
