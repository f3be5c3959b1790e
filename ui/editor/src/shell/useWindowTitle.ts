import { useEffect } from "react";
import { setWindowTitle } from "../api/transport";
import { nameOf, useStore } from "../state";

export function useWindowTitle() {
  const title = useStore(({ library, document }) => {
    const mark = document?.dirty || document?.item?.dirty ? "• " : "";
    const names = [document && (nameOf(document) ?? document.path), library?.name, "Toolwright"];
    return mark + names.filter(Boolean).join(" — ");
  });
  useEffect(() => void setWindowTitle(title), [title]);
}
