import { Trash2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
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
  index?: number;
  /** An example of what belongs here, given while the list is empty. */
  invitation: string | false;
  children?: ReactNode;
}

/** The button that adds to a list. It is the same element once the list has items. */
export function ListEnd({ label, invitation, children, ...add }: ListEndProps) {
  return (
    <div className={invitation ? styles.invitation : styles.actions}>
      {invitation && <p>{invitation}</p>}
      <AddButton variant="secondary" {...add}>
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
  /** Where a new card goes, if not at the end. */
  addAt?: number;
  children: (item: Place, index: number) => ReactNode;
}

export function CardList(props: CardListProps) {
  const { place, name, addLabel, invitation, blank, addAt, children } = props;
  const items = place.items();
  const [order, setOrder] = useState(0);

  // Cards are known by their index, so what is half-built in one must not pass to the next.
  async function shift(edit: Promise<boolean>) {
    const done = await edit;
    flushSync(() => setOrder((count) => count + 1));
    return done;
  }

  return (
    <Part at={place.at} data-rows>
      <ReorderList
        items={items}
        itemKey={(_, index) => index}
        itemLabel={(_, index) => name(index + 1)}
        onMove={(from, to) => shift(place.move(from, to))}
        className={styles.cards}
      >
        {(item, handle, index) => (
          <Card
            at={item.at}
            name={name(index + 1)}
            handle={handle}
            onRemove={() => shift(place.drop(index))}
          >
            <Fragment key={order}>{children(item, index)}</Fragment>
          </Card>
        )}
      </ReorderList>
      <ListEnd
        label={addLabel}
        invitation={items.length === 0 && invitation}
        index={addAt}
        onAdd={() =>
          addAt === undefined ? place.insert(blank) : shift(place.insert(blank, addAt))
        }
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
