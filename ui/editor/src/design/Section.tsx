import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./Section.module.css";

interface SectionProps extends ComponentProps<"section"> {
  title: string;
  /** Its place in a numbered series. */
  step?: number;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Section({
  title,
  step,
  description,
  actions,
  className,
  children,
  ...rest
}: SectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} {...rest} className={clsx(styles.section, className)}>
      <header className={styles.header}>
        {step !== undefined && <span className={styles.step}>{step}</span>}
        <div className={styles.text}>
          <h2 id={titleId}>{title}</h2>
          {description && <p>{description}</p>}
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}
