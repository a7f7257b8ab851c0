import { convertedPictureUrl, t } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';
import { Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useIsTopDrawn } from '../../lib/first-paint.ts';
import { keepFocusIn } from '../../lib/focus.ts';
import { lazyExtra } from '../../lib/lazy-extra.ts';
import { useSettings, useShopName } from '../../lib/use-settings.ts';
import { Banner } from '../../ui/Banner.tsx';
import { Button } from '../../ui/Button.tsx';
import { Toasts } from '../../ui/Toasts.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import styles from './Layout.module.css';
import { ShopNotices } from './ShopNotices.tsx';
import { useArrival } from './use-arrival.ts';

const LanguageSwitch = lazyExtra(() => import('./LanguageSwitch.tsx'));

function bannerText(settings: Settings | undefined): string {
  if (settings?.ordering_paused) return settings.pause_message;
  const isCash = settings?.payment_methods.join() === 'cash';
  if (settings?.price_visibility === 'checkout')
    return isCash
      ? t('See your total at checkout, and pay cash at the door.')
      : t('See your total at checkout, and pay later.');
  if (settings?.price_visibility === 'full')
    return isCash ? t('Order now, and pay cash at the door.') : t('Order now, and pay later.');
  return t('Complete order to get price invoice and delivery details.');
}

export function Layout(): ReactElement {
  const main = useRef<HTMLElement>(null);
  useArrival(main);
  const [settings, shopName] = [useSettings(), useShopName()];
  const logo = settings?.logo;
  useEffect(() => {
    if (!logo) return;
    for (const link of document.querySelectorAll('link[rel$=icon]'))
      link.setAttribute('href', convertedPictureUrl(logo, '192.png'));
  }, [logo]);
  const overlay = (
    <div className="overlay" role="status">
      <strong>{t('Loading {name}', { name: shopName })}</strong>
      <span>{t('Preparing your grocery items...')}</span>
    </div>
  );
  return (
    <>
      <Header>
        <Button className={styles.skip} onClick={() => main.current?.focus()}>
          {t('Skip to content')}
        </Button>
      </Header>
      <Banner text={bannerText(settings)} isStill={settings?.ordering_paused} />
      {settings?.languages[1] && (
        <div className={styles.languages}>
          <Suspense>
            <LanguageSwitch offered={settings.languages} />
          </Suspense>
        </div>
      )}
      <ShopNotices announcement={settings?.announcement} />
      <main
        ref={main}
        tabIndex={-1}
        className={styles.main}
        onClick={({ currentTarget }) => keepFocusIn(currentTarget)}
      >
        <ErrorBoundary path={useLocation().pathname}>
          <Suspense fallback={overlay}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
      <Toasts />
      {/* Named here and not in index.html, where it would take a connection from the scripts. */}
      {useIsTopDrawn() && <link rel="manifest" href="/manifest.webmanifest" />}
    </>
  );
}
