import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/inter/wght-italic.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "@fontsource-variable/jetbrains-mono/wght-italic.css";

/** Await before the first render: a late font moves text and misaligns CodeMirror's gutter. */
export function loadFonts(): Promise<unknown> {
  const faces = ["Inter Variable", "JetBrains Mono Variable"].flatMap((family) => [
    `1em "${family}"`,
    `italic 1em "${family}"`,
  ]);
  return Promise.allSettled(faces.map((face) => document.fonts.load(face)));
}
