import { ListTree } from "lucide-react";
import { useState } from "react";
import { type CallError, call } from "../../api/transport";
import layout from "../../contract/parts/layout.module.css";
import { Badge, Button, FieldNote } from "../../design";
import { useT } from "../../i18n";
import { asCallError, openDialog, reported } from "../../state";

interface Listing {
  busy?: boolean;
  tools?: string[];
  error?: CallError;
}

export function ServerTools({ name, isSaved }: { name: string; isSaved: boolean }) {
  const t = useT();
  const [{ busy, tools, error }, setListing] = useState<Listing>({});

  function list() {
    setListing({ busy: true });
    call("server_tools", { server: name }).then(
      (names) => setListing({ tools: names }),
      (cause) => setListing({ error: asCallError(cause) }),
    );
  }

  async function listOnceTrusted() {
    const { runnables } = await call("trust", {});
    const own = runnables.find((one) => one.kind === "server" && one.name === name);
    if (own && !own.trusted) openDialog({ kind: "trust", onTrusted: list });
    else list();
  }

  return (
    <div className={layout.stack}>
      <div className={layout.actions}>
        <Button
          size="sm"
          icon={ListTree}
          busy={busy}
          disabled={!isSaved}
          onClick={() => reported(listOnceTrusted())}
        >
          {t("servers-list-tools")}
        </Button>
        <span role="status" className={layout.hint}>
          {tools
            ? t("servers-tool-count", { count: tools.length })
            : t(isSaved ? "servers-list-hint" : "servers-save-first")}
        </span>
      </div>
      {error && (
        <div role="alert">
          <FieldNote tone="danger">{t(error)}</FieldNote>
        </div>
      )}
      {tools && (
        <ul aria-label={t("servers-tools-of", { name })} className={layout.wrapping}>
          {tools.map((tool, index) => (
            <li key={index}>
              <Badge>
                <code>{tool}</code>
              </Badge>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
