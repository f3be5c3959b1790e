import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "../../node_modules/.vite",
  test: { fileParallelism: false, testTimeout: 180_000, hookTimeout: 120_000 },
});
