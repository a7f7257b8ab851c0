import type { ReactElement, ReactNode } from 'react';
import styles from './ActionBar.module.css';

/** A screen's main action. On a phone it stays at the bottom edge, in reach of the thumb. */
export function ActionBar({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.bar}>{children}</div>;
}
