import type { Order } from '@asswad/sdk';
import ContentCopy from '@mui/icons-material/ContentCopy';
import { Button, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listAddress } from '../../lib/list-address.ts';
import { useToast } from '../../lib/toast.tsx';
import { Row } from '../../ui/Row.tsx';
import { BlockButton } from './BlockButton.tsx';
import { shopUrl } from '../../providers/shop.ts';

/** The customer's way to their order, for when its mail has not reached them. */
export function OrderLink({ order }: { order: Order }): ReactElement {
  const address = `${shopUrl}/orders/${order.id}${order.language === 'en' ? '' : `?lang=${order.language}`}#key=${order.key}`;
  const toast = useToast();
  const [isShown, setShown] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      toast.success('Link copied.');
    } catch {
      // Over plain HTTP there is no clipboard.
      setShown(true);
    }
  }
  return (
    <>
      <Row>
        <Button variant="outlined" startIcon={<ContentCopy />} onClick={() => void copy()}>
          Copy customer’s link
        </Button>
        <Button component={Link} to={listAddress('mail', { order: order.id })}>
          Its mail
        </Button>
        <BlockButton order={order} />
      </Row>
      {isShown && (
        <TextField
          label="Copy this link"
          value={address}
          autoFocus
          onFocus={({ target }) => target.select()}
          slotProps={{ htmlInput: { readOnly: true } }}
        />
      )}
    </>
  );
}
