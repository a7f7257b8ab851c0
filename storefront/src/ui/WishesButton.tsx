import { formatProductName, t } from '@asswad/domain';
import { Suspense, useState, type ComponentProps, type ReactElement } from 'react';
import { lazyExtra } from '../lib/lazy-extra.ts';
import { useSettings } from '../lib/use-settings.ts';
import { Button } from './Button.tsx';

const WishesDialog = lazyExtra(() => import('./WishesDialog.tsx'));

type Props = Omit<ComponentProps<typeof WishesDialog>, 'onClose'> &
  Pick<ComponentProps<typeof Button>, 'tone' | 'className' | 'disabled' | 'children'>;

/** Opens a line's choices and note. Without words of its own, it shows only where the shop takes either. */
export function WishesButton({
  tone = 'quiet',
  className,
  disabled,
  children,
  ...dialog
}: Props): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const { product, wishes } = dialog;
  const isCut = product.option_groups.length > 0;
  if (!(useSettings()?.cutting_enabled || isCut || wishes.note || wishes.names || children))
    return null;
  return (
    <>
      <Button
        tone={tone}
        className={className}
        disabled={disabled}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children ??
          (wishes.names
            ? t('Change names or details')
            : isCut
              ? t('Change cut or note')
              : wishes.note
                ? t('Change note')
                : t('Add a note'))}
        <span className="visually-hidden">: {formatProductName(product.name)}</span>
      </Button>
      <Suspense>{isOpen && <WishesDialog {...dialog} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
