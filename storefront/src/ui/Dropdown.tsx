import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import styles from './Dropdown.module.css';

interface Props {
  label: string;
  /** What the button shows. */
  face: ReactNode;
  children: ReactNode;
}

/** A panel under the bar. It closes on a choice, on Escape, and on a click or focus outside it. */
export function Dropdown({ label, face, children }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      if (!whole.current?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return (): void => listening.abort();
  }, [isOpen]);

  return (
    <div ref={whole}>
      <Button
        ref={button}
        tone="icon"
        aria-label={label}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {face}
      </Button>
      {isOpen && (
        <div
          className={styles.panel}
          onClick={({ target }) => {
            if (!(target as Element).closest('a, button')) return;
            setOpen(false);
            button.current?.focus();
          }}
        >
          {children}
        </div>
      )}
    </div>
  );
}
