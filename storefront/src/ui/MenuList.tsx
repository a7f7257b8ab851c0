import { t } from '@asswad/domain';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink } from './Link.tsx';
import styles from './MenuList.module.css';

export type MenuEntry = { label: string; icon?: LucideIcon } & (
  | { to: string; state?: object }
  | { onChoose: () => void }
);

export function MenuList({ entries }: { entries: MenuEntry[] }): ReactElement {
  return (
    <ul className={styles.menu}>
      {entries.map(({ label, icon: Icon, ...way }) => {
        const content = (
          <>
            {Icon && <Icon size={20} strokeWidth={1.75} />} {t(label)}{' '}
          </>
        );
        return (
          <li key={label}>
            {'to' in way ? (
              <NavLink {...way}>{content}</NavLink>
            ) : (
              <button type="button" onClick={way.onChoose}>
                {content}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
