import { useId, type ReactElement, type ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './Choices.module.css';

interface Choice<Value> {
  value: Value;
  label: ReactNode;
  /** For screen readers, where the label is cut short. */
  name?: string;
  note?: string;
  disabled?: boolean;
}

interface Props<Value> {
  legend: string;
  choices: Choice<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Small tiles side by side, in place of rows. */
  compact?: boolean;
}

/** Radio buttons, each as large as its label. */
export function Choices<Value extends string | number>({
  legend,
  choices,
  value,
  onChange,
  compact,
}: Props<Value>): ReactElement {
  const group = useId();
  return (
    <fieldset className={classNames(styles.choices, compact && styles.compact)}>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={group}
            aria-label={choice.name}
            checked={choice.value === value}
            disabled={choice.disabled}
            onChange={() => onChange(choice.value)}
          />
          {choice.label} {choice.note && <small>{choice.note}</small>}
        </label>
      ))}
    </fieldset>
  );
}
