import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './Notice.module.css';

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  children: ReactNode;
  actions?: ReactNode;
}

/** A message that stays on the page, unlike a toast. */
export function Notice({ tone = 'info', children, actions }: Props): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div
      className={classNames(styles.notice, styles[tone])}
      role={tone === 'error' ? 'alert' : 'status'}
    >
      <div className={styles.message}>
        <Icon size={20} />
        <div>{children}</div>
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
