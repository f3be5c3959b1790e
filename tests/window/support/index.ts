export { App, type LaunchOptions, REPOSITORY, withApp } from "./app";
export type { Locator } from "./locator";
export { waitFor } from "./wait";
