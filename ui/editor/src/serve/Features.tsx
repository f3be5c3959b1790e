import type { Feature, Support } from "../api/types.gen";
import { Badge, Section, type Tone } from "../design";
import { useT } from "../i18n";
import { HostPicker } from "../inspector/ViewerPickers";
import styles from "./Serve.module.css";

const TONES: Record<Support, Tone> = {
  yes: "success",
  partly: "info",
  no: "neutral",
  unconfirmed: "warning",
  your_code: "neutral",
};

export function Features({ features }: { features: Feature[] }) {
  const t = useT();
  return (
    <Section
      title={t("serve-features")}
      description={t("serve-features-hint")}
      actions={<HostPicker />}
    >
      <table className={styles.features}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("serve-protocol-allows")}</th>
            <th scope="col" colSpan={2}>
              {t("serve-host-does")}
            </th>
          </tr>
        </thead>
        <tbody>
          {features.map(({ name, protocol, support, host }) => (
            <tr key={name.code}>
              <th scope="row">{t(name)}</th>
              <td>{t(protocol)}</td>
              <td>
                <Badge tone={TONES[support]}>{t("serve-support", { support })}</Badge>
              </td>
              <td>{t(host)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
