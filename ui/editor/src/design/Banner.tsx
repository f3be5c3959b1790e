import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Banner.module.css";
import { TONE_ICONS, type Tone } from "./tone";

interface BannerProps extends ComponentProps<"div"> {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  actions?: ReactNode;
  /** Runs from edge to edge along the top of a pane. */
  flush?: boolean;
}

export function Banner({
  tone = "info",
  icon: Icon = TONE_ICONS[tone],
  title,
  actions,
  flush,
  className,
  children,
  ...rest
}: BannerProps) {
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      {...rest}
      data-tone={tone}
      className={clsx(styles.banner, flush && styles.flush, className)}
    >
      <Icon />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
