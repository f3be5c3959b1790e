import { call, inOrder } from "../api/transport";
import type { Applied } from "../api/types.gen";
import { toast } from "../design";
import { getT } from "../i18n";
import { reported } from "./errors";
import { loadLibrary } from "./library";
import { reloadDocument, visitDocument } from "./navigation";
import { Visit } from "./visit";

/** Shows the project as a plan has left it, at `path` if there is one. */
async function arriveAt(path: string | null | undefined) {
  await loadLibrary();
  if (path && path !== Visit.current?.path) await visitDocument(path);
  else await reloadDocument();
}

export function showResult(path: string | null): Promise<void> {
  return inOrder(() => arriveAt(path));
}

async function undo(plan: number, returnTo: string | undefined) {
  await inOrder(() => call("undo_plan", { plan }).then(() => arriveAt(returnTo)));
  toast({ title: getT()("shell-undone") });
}

/** Like `act`, but throws the `CallError`, for dialogs that show it inline. */
export async function tryAct(work: () => Promise<Applied>, done: string): Promise<void> {
  // The work waits for the queue but runs outside it, so that it may use `callInOrder` itself.
  const before = await inOrder(async () => Visit.current?.path);
  const { plan, path } = await work();
  await showResult(path);
  const returnTo = Visit.current?.path === before ? undefined : before;
  const action =
    plan === null
      ? undefined
      : { label: getT()("shell-undo"), run: () => reported(undo(plan, returnTo)) };
  toast({ tone: "success", title: done, action });
}

export function act(work: () => Promise<Applied>, done: string): Promise<boolean> {
  return reported(tryAct(work, done));
}
