import { call, inOrder } from "../api/transport";
import type { Change, Document, Edit, Finding, Resolution } from "../api/types.gen";
import { reported } from "./errors";
import { loadLibrary, loadLibrarySoon } from "./library";
import { openDocument } from "./navigation";
import { Visit } from "./visit";

type Request = (path: string, epoch: number) => Promise<Document>;

/** The last change in the queue, until its turn comes. */
let waiting: { visit: Visit; change: Change; done: Promise<void> } | null = null;

async function send(visit: Visit | null, request: Request): Promise<void> {
  if (!visit) return;
  waiting = null;
  const { epoch, release } = visit.holdEpoch();
  await inOrder(async () => {
    const { path } = visit;
    visit.accept(await request(path, epoch));
    if (visit.path === path) loadLibrarySoon();
    else await loadLibrary();
  }).finally(release);
}

function supersedes(next: Change, earlier: Change): boolean {
  return next.kind === earlier.kind && (next.kind === "text" || next.kind === "body");
}

/** Resolves once the store holds the reply, and throws the `CallError` if it is refused. */
export function tryChange(change: Change): Promise<void> {
  const visit = Visit.current;
  if (!visit) return Promise.resolve();
  if (waiting?.visit === visit && supersedes(change, waiting.change)) {
    waiting.change = change;
    return waiting.done;
  }
  const entry: NonNullable<typeof waiting> = {
    visit,
    change,
    done: send(visit, (path, epoch) => {
      if (waiting === entry) waiting = null;
      return call("change", { path, epoch, change: entry.change });
    }),
  };
  waiting = entry;
  return entry.done;
}

export function change(what: Change): Promise<boolean> {
  return reported(tryChange(what));
}

export function edit(...edits: Edit[]): Promise<boolean> {
  return change({ kind: "edits", edits });
}

export function save(): Promise<boolean> {
  return reported(send(Visit.current, (path) => call("save", { path })));
}

/** `epoch` is that of the conflict which the user saw. */
export function resolveConflict(epoch: number, resolutions: Resolution[]): Promise<void> {
  return send(Visit.current, (path) => call("resolve_conflict", { path, epoch, resolutions }));
}

/** A fix goes into a draft, so its file is opened for the user to see and save. */
export async function applyFix({ path, rule, line }: Finding): Promise<void> {
  await openDocument(path);
  if (Visit.current?.path === path) await change({ kind: "fix", rule, line });
}

/** An input method keeps an editor on its own text with nothing in flight. */
export function holdEpochWhileComposing() {
  let release: (() => void) | undefined;
  function finish() {
    // After the editor has sent what was composed.
    if (release) setTimeout(release);
    release = undefined;
  }
  function begin() {
    release ??= Visit.current?.holdEpoch().release;
  }
  window.addEventListener("compositionstart", begin, true);
  window.addEventListener("compositionend", finish, true);
  window.addEventListener("focusout", finish, true);
}
