import type { Order } from '@asswad/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { useOrderChange, type OnNewer, type SendChange } from './order-change.ts';

export interface OrderDialogProps {
  order: Order;
  onClose: () => void;
}

interface Props extends OrderDialogProps {
  title: string;
  confirm: string;
  dismiss?: string;
  failure?: string;
  isReady?: boolean;
  isHarmless?: boolean;
  slips?: string[];
  send: SendChange;
  onNewer?: OnNewer;
  onDone?: () => void;
  /** What to say once it is done. */
  done: (changed: Order) => string;
  children: ReactNode;
}

/** One change to an order as it was when the dialog opened, or as its last refusal described it. */
export function OrderDialog({ order, send, done, onNewer, ...props }: Props): ReactElement {
  const [seen, setSeen] = useState(order);
  const change = useOrderChange();
  const follow: OnNewer = (now, isOwnTry) => {
    setSeen(now);
    onNewer?.(now, isOwnTry);
  };
  const run = async (): Promise<string> => done(await change(seen, send, follow));
  return <ConfirmDialog isHarmless run={run} failure="" {...props} />;
}
