import { Collapsible } from "@base-ui/react/collapsible";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Disclosure.module.css";

interface DisclosureProps {
  title: ReactNode;
  /** At the far end of the title's line; it may hold buttons. */
  aside?: ReactNode;
  defaultOpen?: boolean;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ title, aside, onOpenChange, children, ...root }: DisclosureProps) {
  return (
    <Collapsible.Root {...root} onOpenChange={(open) => onOpenChange?.(open)}>
      <div className={styles.head}>
        <Collapsible.Trigger className={styles.trigger}>
          <ChevronRight size={14} />
          {title}
        </Collapsible.Trigger>
        {aside}
      </div>
      <Collapsible.Panel className={styles.panel}>{children}</Collapsible.Panel>
    </Collapsible.Root>
  );
}
