import { Minus, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type Ref } from 'react';
import { classNames } from '../lib/class-names.ts';
import { Button } from './Button.tsx';
import styles from './Stepper.module.css';

interface Props {
  /** What is being counted, for screen readers. */
  name: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
  /** Lets the minus go from 1 to 0, and fills the stepper with the brand's colour. */
  removes?: boolean;
  increaseRef?: Ref<HTMLButtonElement>;
}

export function Stepper({
  name,
  value,
  max,
  onChange,
  removes = false,
  increaseRef,
}: Props): ReactElement {
  // Emptied on the way to another number, the field is not yet a quantity.
  const [isBlank, setBlank] = useState(false);
  const isLast = value <= 1;
  return (
    <div className={classNames(styles.stepper, removes && styles.filled)}>
      <Button
        tone="icon"
        aria-label={isLast && removes ? `Remove ${name}` : `Decrease quantity of ${name}`}
        disabled={isLast && !removes}
        onClick={() => onChange(value - 1)}
      >
        {isLast && removes ? <Trash2 size={18} /> : <Minus size={18} />}
      </Button>
      <input
        aria-label={`Quantity of ${name}`}
        inputMode="numeric"
        autoComplete="off"
        value={isBlank ? '' : value}
        onFocus={(event) => event.target.select()}
        onBlur={() => setBlank(false)}
        onChange={(event) => {
          const typed = Number(event.target.value.replace(/\D/g, ''));
          setBlank(typed === 0);
          if (typed > 0) onChange(Math.max(1, Math.min(typed, max)));
        }}
      />
      <Button
        ref={increaseRef}
        tone="icon"
        aria-label={`Increase quantity of ${name}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Plus size={18} />
      </Button>
      <span className="visually-hidden" aria-live="polite">{`${value} × ${name}`}</span>
    </div>
  );
}
