import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";

/** A PATH on which the sandbox's program is found, and does not work. */
export function pathWithBrokenSandbox() {
  const folder = mkdtempSync(join(tmpdir(), "toolwright-path-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const script = "#!/bin/sh\necho No namespaces here >&2\nexit 1\n";
  writeFileSync(join(folder, "bwrap"), script, { mode: 0o755 });
  return `${folder}${delimiter}${process.env.PATH}`;
}
