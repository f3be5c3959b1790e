import { CallError } from "../api/transport";
import { toast } from "../design";
import { getT } from "../i18n";

export function asCallError(error: unknown): CallError {
  return error instanceof CallError ? error : new CallError(error);
}

/** Resolves to false, and shows why, if the work fails. */
export async function reported(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast({ tone: "danger", title: getT()(asCallError(error)) });
    return false;
  }
}
