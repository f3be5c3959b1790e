const systemDark = matchMedia("(prefers-color-scheme: dark)");
let chosen: "light" | "dark" | null = null;

/** Null follows the system. The engine keeps the preference; this only shows it. */
export function setTheme(theme: typeof chosen) {
  chosen = theme;
  document.documentElement.dataset.theme = theme ?? (systemDark.matches ? "dark" : "light");
}

setTheme(null);
systemDark.addEventListener("change", () => setTheme(chosen));
