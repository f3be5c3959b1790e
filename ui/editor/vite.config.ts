import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react()],
  cacheDir: "../../node_modules/.vite",
  build: {
    // The content security policy allows no fonts as data: URLs.
    assetsInlineLimit: 0,
    // The editor is read from the binary, not downloaded.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    emptyOutDir: true,
  },
  test: { environment: "happy-dom" },
});
