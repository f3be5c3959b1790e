import type { ServerView } from "../../api/types.gen";
import { Button, Section } from "../../design";
import { useT } from "../../i18n";
import { openDocument } from "../../state";
import { FileLink } from "../parts/FileLink";
import lists from "../parts/lists.module.css";
import { Row } from "../parts/Row";

const PATH = ".mcp.json";

export function ServerList({ servers }: { servers: ServerView[] }) {
  const t = useT();
  return (
    <Section
      title={t("servers-title")}
      description={t("servers-hint")}
      actions={
        <Button size="sm" onClick={() => openDocument(PATH)}>
          {t("servers-edit")}
        </Button>
      }
    >
      {servers.length === 0 ? (
        <p className={lists.nothing}>{t("servers-none")}</p>
      ) : (
        <ul className={lists.box}>
          {servers.map(({ name, summary, line }) => (
            <Row
              key={name}
              end={
                <FileLink
                  location={{ path: PATH, line, field: ["mcpServers", name] }}
                  label={PATH}
                />
              }
            >
              <p>{name}</p>
              <code className={lists.faint}>{summary}</code>
            </Row>
          ))}
        </ul>
      )}
    </Section>
  );
}
