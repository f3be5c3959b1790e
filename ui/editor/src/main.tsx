import "./recordProblems";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { DesignProvider, loadFonts } from "./design";

await loadFonts();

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
