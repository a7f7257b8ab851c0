import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import styles from './Account.module.css';

interface Props {
  title: string;
  text: string;
  children: ReactNode;
}

/** One thing that can be done with the account, and its button. */
export function OptionRow({ title, text, children }: Props): ReactElement {
  return (
    <div className={styles.option}>
      <p>
        <strong>{title}</strong>
        <span className="soft">{text}</span>
      </p>
      {children}
    </div>
  );
}

/** A row whose button opens a form below it. Closing that gives the button its focus back. */
export function OpeningRow({
  action,
  children,
  ...row
}: Omit<Props, 'children'> & {
  action: string;
  children: (close: () => void) => ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  function close(): void {
    setOpen(false);
    button?.focus();
  }
  return (
    <>
      <OptionRow {...row}>
        <Button
          ref={setButton}
          tone="secondary"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {action}
        </Button>
      </OptionRow>
      {isOpen && children(close)}
    </>
  );
}
