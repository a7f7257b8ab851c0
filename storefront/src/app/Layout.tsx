import { ShoppingBasket } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { classNames } from '../lib/class-names.ts';
import { countOf, useCart } from '../stores/cart.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { ToastOutlet } from '../ui/notify.tsx';
import styles from './Header.module.css';

export function Layout(): ReactElement {
  const count = useCart((cart) => countOf(cart.lines));
  const { key } = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [key]);
  return (
    <>
      <header className={styles.header}>
        <div className={classNames('page-width', styles.bar)}>
          <Link to="/" className={styles.brand}>
            <img src="/favicon.svg" alt="" width={32} height={32} />
            Asswad Grocery
          </Link>
          <ButtonLink to="/cart" aria-label={`Cart, ${count}`}>
            <ShoppingBasket size={20} /> {count}
          </ButtonLink>
        </div>
      </header>
      <main>
        <Outlet />
      </main>
      <ToastOutlet />
    </>
  );
}
