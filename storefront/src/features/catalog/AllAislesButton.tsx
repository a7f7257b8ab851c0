import { t } from '@asswad/domain';
import type { Category } from '@asswad/sdk';
import { Suspense, useState, type ReactElement } from 'react';
import type { To } from 'react-router-dom';
import { lazyPage } from '../../lib/lazy-page.ts';
import { Button } from '../../ui/Button.tsx';

const AisleFinder = lazyPage(() => import('./AisleFinder.tsx'));

export function AllAislesButton(props: {
  categories: Category[];
  toAddress: (id: number) => To;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="secondary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('All aisles')}
      </Button>
      <Suspense>{isOpen && <AisleFinder {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
