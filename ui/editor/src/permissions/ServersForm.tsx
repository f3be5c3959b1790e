import type { Document, ServersView } from "../api/types.gen";
import { unusedName } from "../contract/json";
import { ListEnd } from "../contract/parts/Cards";
import { useRowKeys } from "../contract/parts/hooks";
import { Place } from "../contract/place";
import { Section } from "../design";
import { useT } from "../i18n";
import page from "./parts/page.module.css";
import { useRevealInForm } from "./parts/useRevealInForm";
import { ServerCard } from "./servers/ServerCard";

export function ServersForm({ document: { view } }: { document: Document }) {
  return view.kind === "servers" && <Form view={view.servers} />;
}

function Form({ view }: { view: ServersView }) {
  const t = useT();
  const form = useRevealInForm(["mcpServers"]);
  const servers = new Place([], view.data).get("mcpServers");
  const names = servers.keys();
  const keys = useRowKeys(names);
  return (
    <div ref={form} className={page.scroller}>
      <fieldset disabled={!view.editable} className={page.page}>
        <Section data-rows title={t("servers-of-project")} description={t("servers-hint")}>
          {names.map((name, index) => (
            <ServerCard key={keys[index]} name={name} server={servers.get(name)} />
          ))}
          <ListEnd
            label={t("servers-add")}
            invitation={names.length === 0 && t("servers-none")}
            onAdd={() => servers.get(unusedName("server", names)).set({ command: "" })}
          />
        </Section>
      </fieldset>
    </div>
  );
}
