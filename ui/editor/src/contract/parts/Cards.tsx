import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { FieldPath, JsonValue } from "../../api/types.gen";
import { ReorderList } from "../../design";
import { Part } from "../findings/Part";
import type { Place } from "../place";
import { AddButton, RemoveButton } from "./buttons";
import styles from "./layout.module.css";

interface CardProps {
  at: FieldPath;
  name: string;
  handle: ReactNode;
  onRemove: () => unknown;
  children: ReactNode;
}

/** One rule, error or the like. */
export function Card({ at, name, handle, onRemove, children }: CardProps) {
  return (
    <fieldset aria-label={name} data-row className={styles.card}>
      {handle}
      <Part at={at}>{children}</Part>
      <RemoveButton icon={Trash2} name={name} onRemove={onRemove} />
    </fieldset>
  );
}

interface ListEndProps {
  label: string;
  onAdd: () => Promise<boolean>;
  /** An example of what belongs here, given while the list is empty. */
  invitation: string | false;
  children?: ReactNode;
}

/** The button that adds to a list. It is the same element once the list has items. */
export function ListEnd({ label, onAdd, invitation, children }: ListEndProps) {
  return (
    <div className={invitation ? styles.invitation : styles.actions}>
      {invitation && <p>{invitation}</p>}
      <AddButton variant="secondary" onAdd={onAdd}>
        {label}
      </AddButton>
      {children}
    </div>
  );
}

interface CardListProps {
  place: Place;
  /** Names a card, counting from 1. */
  name: (number: number) => string;
  addLabel: string;
  invitation: string;
  blank: JsonValue;
  children: (item: Place, index: number) => ReactNode;
}

export function CardList({ place, name, addLabel, invitation, blank, children }: CardListProps) {
  const items = place.items();
  return (
    <Part at={place.at} data-rows>
      <ReorderList
        items={items}
        itemKey={(_, index) => index}
        itemLabel={(_, index) => name(index + 1)}
        onMove={place.move}
        className={styles.cards}
      >
        {(item, handle, index) => (
          <Card
            at={item.at}
            name={name(index + 1)}
            handle={handle}
            onRemove={() => place.drop(index)}
          >
            {children(item, index)}
          </Card>
        )}
      </ReorderList>
      <ListEnd
        label={addLabel}
        invitation={items.length === 0 && invitation}
        onAdd={() => place.append(blank)}
      />
    </Part>
  );
}

/** One clause of a card's sentence. */
export function Line({
  label,
  at,
  children,
}: {
  label: string;
  at: FieldPath;
  children: ReactNode;
}) {
  return (
    <div className={styles.line}>
      <span>{label}</span>
      <Part at={at}>{children}</Part>
    </div>
  );
}
