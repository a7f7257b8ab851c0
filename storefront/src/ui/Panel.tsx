import type { ReactElement, ReactNode } from 'react';
import styles from './Panel.module.css';

interface Props {
  title?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A white card. */
export function Panel({ title, action, children }: Props): ReactElement {
  return (
    <section className={styles.panel}>
      {title && (
        <div className={styles.top}>
          <h2>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
