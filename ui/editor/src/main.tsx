import "./recordProblems";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { DesignProvider, loadFonts } from "./design";
import { startEditor } from "./state";

await Promise.all([loadFonts(), startEditor()]);

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <DesignProvider>
        <App />
      </DesignProvider>
    </StrictMode>,
  );
}
