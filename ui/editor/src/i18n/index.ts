import { create } from "zustand";
import { LANGUAGES, type Language, sourcesOf } from "./catalog";
import { createTranslator, type Translator } from "./translator";

export type { Args, Message } from "./translator";
export { LANGUAGES, type Language, type Translator };

function activate(language: Language) {
  document.documentElement.lang = language;
  return { t: createTranslator(language, sourcesOf(language)) };
}

const useTranslator = create(() => activate(navigator.language.startsWith("zh") ? "zh-CN" : "en"));

/** The engine keeps the preference; this only shows it. */
export function setLanguage(language: Language) {
  useTranslator.setState(activate(language));
}

export function useT(): Translator {
  return useTranslator((state) => state.t);
}

/** For code outside components, such as an action that raises a toast. */
export function getT(): Translator {
  return useTranslator.getState().t;
}
