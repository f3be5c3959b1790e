import { cpSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./app";

/** For `LaunchOptions.project`: a sample, copied into the scratch folder. */
export function copyOfSample(name: string) {
  return (scratch: string) => {
    const folder = join(scratch, name);
    cpSync(join(REPOSITORY, "samples", name), folder, { recursive: true });
    return folder;
  };
}
