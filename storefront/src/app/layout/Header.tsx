import { House, Info, MessageCircle, Store } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, NavLink, useMatch } from 'react-router-dom';
import { AccountMenu } from '../../features/account/AccountMenu.tsx';
import { useAccountMenu } from '../../features/account/use-account-menu.ts';
import { CartMenu } from '../../features/cart/CartMenu.tsx';
import { BarSearch } from '../../features/search/BarSearch.tsx';
import { classNames } from '../../lib/class-names.ts';
import { Drawer } from '../../ui/Drawer.tsx';
import { MenuList } from '../../ui/MenuList.tsx';
import styles from './Header.module.css';

const LINKS = [
  { label: 'Home', to: '/', icon: House },
  { label: 'Shop', to: '/shop', icon: Store },
  { label: 'About', to: '/about', icon: Info },
  { label: 'Contact', to: '/contact', icon: MessageCircle },
];

/** `children` come first in the tab order. */
export function Header({ children }: { children?: ReactNode }): ReactElement {
  return (
    <header className={styles.header}>
      {children}
      <div className={classNames('page-width', styles.bar)}>
        <div className={styles.drawer}>
          <Drawer title="Asswad Grocery">
            <MenuList entries={LINKS} />
            <MenuList entries={useAccountMenu()} />
          </Drawer>
        </div>
        <Link to="/" className={styles.brand}>
          Asswad Grocery
        </Link>
        <nav className={styles.links} aria-label="Main">
          {LINKS.map(({ label, to }) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
        </nav>
        <BarSearch isFolded={useMatch('/shop') !== null} />
        <AccountMenu />
        <CartMenu />
      </div>
    </header>
  );
}
