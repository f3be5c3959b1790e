import { Banner, Spinner } from "../design";
import { useT } from "../i18n";
import page from "../permissions/parts/page.module.css";
import { useLibrary, useReply } from "../state";
import { Connect } from "./Connect";
import { Features } from "./Features";
import { OtherServers } from "./OtherServers";
import { CONFIG, OwnInstructions } from "./OwnInstructions";

/** The project as a server for a real agent, and the other servers that the agent hears from. */
export function ServeScreen() {
  const t = useT();
  const { reply: server, error } = useReply("own_server", {}, useLibrary());
  return (
    <main className={page.scroller}>
      <div className={page.page}>
        <header>
          <h1>{t("serve-title")}</h1>
          <p>{t("serve-lead")}</p>
        </header>
        {error && <Banner tone="danger">{t(error)}</Banner>}
        {!server && !error && <Spinner />}
        {server && (
          <>
            <Connect server={server} />
            {server.obstacle?.path !== CONFIG && <OwnInstructions />}
            <OtherServers />
            <Features features={server.features} />
          </>
        )}
      </div>
    </main>
  );
}
