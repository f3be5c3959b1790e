import { RefreshCw, Settings2 } from "lucide-react";
import { Button, Combobox, FieldNote, Select } from "../../design";
import { useT } from "../../i18n";
import { useServerTools } from "../../permissions/servers/useServerTools";
import { openDocument } from "../../state";
import { namedOptions } from "../conditions/Lookup";
import { LabelledPart } from "../findings/Part";
import type { Place } from "../place";
import styles from "./backend.module.css";

interface McpBackendProps {
  place: Place;
  servers: string[];
  /** The contract's name, which is the tool's on the server unless another is given. */
  ownName: string;
}

export function McpBackend({ place, servers, ownName }: McpBackendProps) {
  const t = useT();
  const server = place.get("server");
  return (
    <div className={styles.server}>
      <LabelledPart
        at={server.at}
        label={t("backend-server")}
        hint={t(servers.length > 0 ? "backend-server-hint" : "backend-no-servers")}
        aside={
          <Button
            variant="ghost"
            size="sm"
            icon={Settings2}
            onClick={() => openDocument(".mcp.json")}
          >
            {t(servers.length > 0 ? "backend-edit-servers" : "backend-add-server")}
          </Button>
        }
      >
        <Select
          mono={server.text !== ""}
          value={server.text}
          options={namedOptions(servers)}
          disabled={servers.length === 0}
          onChange={server.set}
        />
      </LabelledPart>
      <ServerTool
        key={server.text}
        place={place.get("tool")}
        server={server.text}
        ownName={ownName}
      />
    </div>
  );
}

function ServerTool({ place, server, ownName }: { place: Place; server: string; ownName: string }) {
  const t = useT();
  const { busy, names, error, list } = useServerTools(server);
  return (
    <LabelledPart
      at={place.at}
      label={t("backend-server-tool")}
      hint={t("backend-server-tool-hint")}
      aside={
        <Button
          variant="ghost"
          size="sm"
          icon={RefreshCw}
          busy={busy}
          disabled={!server}
          onClick={list}
        >
          {t("backend-list-tools")}
        </Button>
      }
    >
      <Combobox
        mono
        value={place.text}
        placeholder={ownName}
        options={namedOptions(names ?? [])}
        onChange={place.setOrRemove}
      />
      <div role="status" hidden={!names && !error}>
        {error && <FieldNote tone="danger">{t(error)}</FieldNote>}
        {names && (
          <FieldNote tone="success">{t("backend-tools-found", { count: names.length })}</FieldNote>
        )}
      </div>
    </LabelledPart>
  );
}
