import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import {
  type ChangeEvent,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useState,
} from "react";
import { type BoxProps, boxClass, groupClass } from "./controlClass";
import { useControlAttributes } from "./Field";
import { isComposing } from "./keys";
import styles from "./TextInput.module.css";
import { restoreLineEndings, withPlainLineEndings } from "./textChanges";
import { type Change, useLocalValue } from "./useLocalValue";

interface TextProps<E> extends BoxProps {
  value: string;
  onChange: Change<string>;
  ref?: Ref<E>;
  autoFocus?: boolean;
  readOnly?: boolean;
  onFocus?: (event: FocusEvent<E>) => void;
  onBlur?: (event: FocusEvent<E>) => void;
  /** Not called for keys that belong to an input method. */
  onKeyDown?: (event: KeyboardEvent<E>) => void;
}

function useTextAttributes<E extends HTMLInputElement | HTMLTextAreaElement>(props: TextProps<E>) {
  const { ref, autoFocus, readOnly, disabled, placeholder, onFocus } = props;
  const text = useLocalValue(props.value, props.onChange);
  return {
    ...useControlAttributes(props),
    ...{ ref, autoFocus, readOnly, disabled, placeholder, onFocus },
    autoComplete: "off",
    autoCorrect: "off",
    autoCapitalize: "off",
    spellCheck: false,
    value: withPlainLineEndings(text.value),
    onChange: (event: ChangeEvent<E>) =>
      text.change(restoreLineEndings(text.value, event.target.value)),
    onCompositionStart: text.startComposition,
    onCompositionEnd: text.endComposition,
    onBlur(event: FocusEvent<E>) {
      text.endComposition();
      props.onBlur?.(event);
    },
    onKeyDown(event: KeyboardEvent<E>) {
      if (!isComposing(event.nativeEvent)) props.onKeyDown?.(event);
    },
  };
}

export interface TextInputProps extends TextProps<HTMLInputElement> {
  icon?: LucideIcon;
  /** After the text: a unit, a shortcut or a small button. */
  suffix?: ReactNode;
  /** Hides what is typed. */
  secret?: boolean;
}

export function TextInput(props: TextInputProps) {
  return (
    <div className={groupClass(props)}>
      {props.icon && <props.icon size={14} />}
      <input {...useTextAttributes(props)} type={props.secret ? "password" : undefined} />
      {props.suffix && <span className={styles.suffix}>{props.suffix}</span>}
    </div>
  );
}

interface TextAreaProps extends TextProps<HTMLTextAreaElement> {
  minRows?: number;
}

/** Grows with its text. */
export function TextArea({ minRows = 2, className, ...props }: TextAreaProps) {
  const attributes = useTextAttributes(props);
  const box = boxClass(props);
  return (
    <div className={clsx(styles.grow, className)}>
      <textarea {...attributes} rows={minRows} className={box} />
      <div aria-hidden className={box} data-text={attributes.value || props.placeholder} />
    </div>
  );
}

interface CommitInputProps extends Omit<TextInputProps, "onChange"> {
  onCommit: Change<string>;
}

/** For keys and names, where half a word is no edit: commits on Enter or blur, reverts on Escape. */
export function CommitInput({ value, onCommit, ...props }: CommitInputProps) {
  const committed = useLocalValue(value, onCommit);
  const [typed, setTyped] = useState<string | null>(null);

  function commit(text: string) {
    if (typed !== null && text !== committed.value) committed.change(text);
    setTyped(null);
  }

  return (
    <TextInput
      {...props}
      value={typed ?? committed.value}
      onChange={setTyped}
      onBlur={(event) => {
        commit(event.currentTarget.value);
        props.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        // A shortcut such as save, undo or run should act on what is on the screen.
        const isShortcut = (event.ctrlKey || event.metaKey) && /^(s|z|enter)$/i.test(event.key);
        if (event.key === "Enter" || isShortcut) commit(event.currentTarget.value);
        // Committing may open a dialog, which the same key press must not submit.
        if (event.key === "Enter" && !isShortcut) event.preventDefault();
        if (event.key === "Escape" && typed !== null) {
          event.stopPropagation();
          setTyped(null);
        }
        props.onKeyDown?.(event);
      }}
    />
  );
}
