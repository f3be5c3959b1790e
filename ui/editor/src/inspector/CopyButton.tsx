import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { IconButton } from "../design";
import { useT } from "../i18n";
import { reported } from "../state";

const CONFIRMATION_MS = 1500;

export function CopyButton({ text }: { text: string }) {
  const t = useT();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <IconButton
      size="sm"
      icon={isCopied ? Check : Copy}
      label={t(isCopied ? "inspector-copied" : "inspector-copy")}
      disabled={!text}
      onClick={async () => setCopied(await reported(navigator.clipboard.writeText(text)))}
    />
  );
}
