import { pluralize } from '@asswad/domain';
import { pageRange, type Schemas } from '@asswad/sdk';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { capitalize } from '../../lib/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useGet, api } from '../../providers/api.ts';
import { Modal } from '../../ui/Modal.tsx';

const SHOWN = 50;
const TONES = { waiting: 'yellow', delivered: 'green', failed: 'red' } as const;

export function WebhookLog({
  id,
  hasUnsent,
  onClose,
}: {
  id: number;
  hasUnsent: boolean;
  onClose: () => void;
}): ReactElement {
  const { shortMoment } = useShopTime();
  const query = useGet('/api/webhooks/{id}/deliveries/', {
    path: { id },
    query: { range: pageRange(1, SHOWN) },
    refetchInterval: 2000,
  });
  const { mutate, isPending } = useAction(async (body: Schemas['Resend']) => {
    await api.post('/api/webhooks/{id}/resend/', { path: { id }, body });
    return 'It is sent again.';
  }, 'Failed to send it again.');
  return (
    <Modal
      isWide
      title={`The latest ${SHOWN} deliveries`}
      actions={
        <>
          {hasUnsent && (
            <Button disabled={isPending} onClick={() => mutate({})}>
              Send all unsent
            </Button>
          )}
          <Button onClick={onClose}>Close</Button>
        </>
      }
      onClose={onClose}
    >
      <Loaded
        query={query}
        failure="Failed to load the log."
        empty={<Soft>Nothing has been sent yet.</Soft>}
      >
        {(deliveries: Schemas['WebhookDelivery'][]) =>
          deliveries.map(({ id: delivery, event, status, answer, attempts, next_attempt_at }) => (
            <Row key={delivery} spread>
              <Box sx={{ typography: 'body1', flex: 1 }}>
                {event.type} {event.order ? `#${event.order}` : event.product}{' '}
                <Badge tone={TONES[status]} label={capitalize(status)} />
                <Soft>
                  {shortMoment(event.at)} · {pluralize(attempts, 'attempt')}. {answer}{' '}
                  {next_attempt_at && `Next: ${shortMoment(next_attempt_at)}`}
                </Soft>
              </Box>
              <Button disabled={isPending} onClick={() => mutate({ delivery })}>
                Send again
              </Button>
            </Row>
          ))
        }
      </Loaded>
    </Modal>
  );
}
