import { Trash2 } from "lucide-react";
import type { Edit } from "../../api/types.gen";
import { fieldKey } from "../../contract/findings/placement";
import type { JsonGroup } from "../../contract/json";
import { RemoveButton } from "../../contract/parts/buttons";
import layout from "../../contract/parts/layout.module.css";
import type { Place } from "../../contract/place";
import { CommitInput, Field, FieldNote, Segmented, TextInput } from "../../design";
import { useT } from "../../i18n";
import { edit } from "../../state";
import page from "../parts/page.module.css";
import { ArgumentRows, PairRows } from "../parts/ValueRows";
import { ServerTools } from "./ServerTools";

const WAYS = ["program", "address"] as const;
type Way = (typeof WAYS)[number];

function editsToReachBy(server: Place, way: Way): Edit[] {
  const remove = (key: string): Edit => ({ op: "remove", at: [...server.at, key] });
  if (way === "program") {
    return [...server.get("command").editsToSet(""), ...["type", "url", "headers"].map(remove)];
  }
  return [
    ...server.get("type").editsToSet("http"),
    ...server.get("url").editsToSet(""),
    ...["command", "args", "env"].map(remove),
  ];
}

function pairsAt(place: Place) {
  return {
    value: place.value,
    onChange: (pairs: JsonGroup) =>
      Object.keys(pairs).length > 0 ? place.set(pairs) : place.remove(),
  };
}

function Program({ server }: { server: Place }) {
  const t = useT();
  const [command, args] = [server.get("command"), server.get("args")];
  return (
    <>
      <Field label={t("servers-program")} hint={t("servers-program-hint")}>
        <TextInput mono placeholder="npx" value={command.text} onChange={command.set} />
      </Field>
      <Field label={t("servers-arguments")} optional>
        <ArgumentRows
          addLabel={t("permissions-add-argument")}
          value={args.value}
          onChange={args.setOrRemove}
        />
      </Field>
      <Field label={t("servers-variables")} hint={t("servers-secret-hint")} optional>
        <PairRows
          addLabel={t("servers-add-variable")}
          newName="NAME"
          {...pairsAt(server.get("env"))}
        />
      </Field>
    </>
  );
}

function Address({ server }: { server: Place }) {
  const t = useT();
  const [url, type] = [server.get("url"), server.get("type").text];
  const isOlder = type === "sse" || type === "ws";
  return (
    <>
      <Field
        label={t("servers-address")}
        findings={
          isOlder && <FieldNote tone="warning">{t("servers-unreachable", { type })}</FieldNote>
        }
      >
        <TextInput mono placeholder="https://example.com/mcp" value={url.text} onChange={url.set} />
      </Field>
      <Field label={t("servers-headers")} hint={t("servers-secret-hint")} optional>
        <PairRows
          addLabel={t("servers-add-header")}
          newName="Authorization"
          {...pairsAt(server.get("headers"))}
        />
      </Field>
    </>
  );
}

export function ServerCard({ name, server }: { name: string; server: Place }) {
  const t = useT();
  const way: Way = server.get("url").present ? "address" : "program";
  return (
    <fieldset data-row aria-label={name} data-field={fieldKey(server.at)} className={page.card}>
      <div className={layout.columns}>
        <Field label={t("servers-name")}>
          <CommitInput mono value={name} onCommit={(to) => to.trim() && server.rename(to.trim())} />
        </Field>
        <Field
          label={t("servers-way")}
          aside={<RemoveButton icon={Trash2} name={name} onRemove={server.remove} />}
        >
          <Segmented
            fill
            value={way}
            options={WAYS.map((value) => ({ value, label: t(`servers-way-${value}`) }))}
            onChange={(next) => edit(...editsToReachBy(server, next))}
          />
        </Field>
      </div>
      {way === "program" ? <Program server={server} /> : <Address server={server} />}
      {/* A list of tools belongs to the server as it was when it was asked. */}
      <ServerTools
        key={JSON.stringify([name, server.value])}
        name={name}
        isBlank={server.get(way === "program" ? "command" : "url").text.trim() === ""}
      />
    </fieldset>
  );
}
