import { useEffect, useEffectEvent } from "react";
import { call, inOrder } from "../api/transport";
import type { Finding } from "../api/types.gen";
import { toast } from "../design";
import { getT } from "../i18n";
import { reported } from "./errors";
import { loadLibrary } from "./library";
import { type Focus, type Screen, useStore, type ViewMode } from "./store";
import { Visit } from "./visit";

/** Long enough for the parts that a reveal unfolds to mount and see it too. */
const REVEAL_MS = 100;

/** Counts the requests to go somewhere, so that only the latest is carried out. */
let journeys = 0;

/** For a task that is already in the queue. */
export async function visitDocument(path: string, focus?: Focus) {
  if (Visit.current?.path !== path) Visit.begin(await call("document", { path }), focus);
  else if (focus) useStore.setState({ reveal: { ...focus } });
}

async function travel(go: () => Promise<void> | void) {
  const journey = ++journeys;
  await reported(inOrder(async () => journey === journeys && go()));
}

export function openDocument(path: string, focus?: Focus): Promise<void> {
  return travel(() => visitDocument(path, focus));
}

export function openScreen(screen: Screen): Promise<void> {
  return travel(() => {
    useStore.setState({ screen });
    Visit.end();
  });
}

export function setMode(mode: ViewMode) {
  useStore.setState({ mode });
}

export function showSource(line?: number) {
  useStore.setState({ mode: "source", reveal: line === undefined ? null : { line } });
}

/** A finding about the whole file has no place in the form. */
export async function showFinding({ path, field, line }: Pick<Finding, "path" | "field" | "line">) {
  // Some are about a link or a folder, which is no failure of the user's click.
  const explain = () => toast({ title: getT()("shell-nothing-to-open"), description: path });
  await travel(() => visitDocument(path, { field, line }).catch(explain));
  const shown = Visit.current?.document;
  if (field.length === 0 && shown?.path === path && shown.view.kind !== "file") showSource(line);
}

export function useReveal(handler: (focus: Focus) => void) {
  const reveal = useStore((state) => state.reveal);
  const handle = useEffectEvent(handler);
  useEffect(() => {
    if (!reveal) return;
    handle(reveal);
    setTimeout(() => {
      if (useStore.getState().reveal === reveal) useStore.setState({ reveal: null });
    }, REVEAL_MS);
  }, [reveal]);
}

/**
 * Reads the open document again, for a task that is already in the queue and has loaded the
 * library. If it is gone, its skill or the overview takes its place.
 */
export async function reloadDocument(movedTo?: string | null): Promise<void> {
  const visit = Visit.current;
  if (!visit) return;
  try {
    visit.accept(await call("document", { path: movedTo ?? visit.path }));
  } catch {
    const items = useStore.getState().library?.items ?? [];
    const owner = items.find(({ path }) => path === visit.document.item?.path);
    Visit.end();
    if (owner) await visitDocument(owner.path);
  }
}

export async function refresh(): Promise<void> {
  await reported(inOrder(() => loadLibrary().then(() => reloadDocument())));
}
