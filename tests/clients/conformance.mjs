// Runs the protocol's conformance suite, with its own arguments, on Node 20 too.
// It imports `fs.globSync`, which Node 22 added and its server scenarios never call.

import { register } from "node:module";

const asModule = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const fs = asModule(`export * from "node:fs"; export const globSync = undefined;`);
register(
  asModule(`export const resolve = (name, context, next) =>
    next(name === "fs" && context.parentURL.includes("/conformance/dist/") ? ${JSON.stringify(fs)} : name, context);`),
);
await import("@modelcontextprotocol/conformance/dist/index.js");
