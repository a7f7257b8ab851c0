import { formatCount } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Box, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { ConfirmButton, ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { ShownOnce } from './ShownOnce.tsx';
import { Ticks } from './Ticks.tsx';
import { WebhookLog } from './WebhookLog.tsx';
import { api, useGet } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

type Webhook = Schemas['Webhook'];

const TYPES: Record<Schemas['EventType'], string> = {
  'order.placed': 'An order is placed',
  'order.changed': 'An order changes, or moves on',
  'order.cancelled': 'An order is cancelled',
  'payment.recorded': 'Money is taken or refunded',
  'product.changed': 'A product is edited',
  'stock.changed': 'A stock moves',
};

function WebhookDialog({
  onMade,
  onClose,
}: {
  onMade: (webhook: Webhook) => void;
  onClose: () => void;
}): ReactElement {
  const [[url, setUrl], [types, setTypes]] = [
    useState(''),
    useState<Webhook['types']>(['order.placed']),
  ];
  async function run(): Promise<undefined> {
    onMade(await api.post('/api/webhooks/', { body: { url, types } }));
  }
  return (
    <ConfirmDialog
      isHarmless
      title="New webhook"
      confirm="Add it"
      isReady={url.trim() !== '' && types.length > 0}
      run={run}
      failure="Failed to add it."
      onClose={onClose}
    >
      <TextBox
        autoFocus
        label="Address"
        type="url"
        placeholder="https://"
        value={url}
        onChange={setUrl}
      />
      <Ticks legend="Send when" labels={TYPES} value={types} onChange={setTypes} />
    </ConfirmDialog>
  );
}

export function Webhooks(): ReactElement {
  const query = useGet('/api/webhooks/', { refetchInterval: 5000 });
  const [made, setMade] = useState<Webhook>();
  async function remove(id: number): Promise<string> {
    await api.delete('/api/webhooks/{id}/', { path: { id } });
    return 'The webhook is removed.';
  }
  const add = (
    <DialogButton
      variant="contained"
      opens={(close) => <WebhookDialog onMade={setMade} onClose={close} />}
    >
      New webhook
    </DialogButton>
  );
  return (
    <Panel
      title="Webhooks"
      hint="The shop tells another program what happens, and tries for three days."
      action={add}
    >
      <Loaded query={query} failure="Failed to load the webhooks.">
        {(webhooks: Webhook[]) =>
          webhooks.map(({ id, url, types, waiting, failed }) => (
            <Stack key={id} role="group" aria-label={url} useFlexGap spacing={1.5}>
              <Box sx={{ typography: 'body1', overflowWrap: 'anywhere' }}>
                {url}
                <Soft>{types.join(', ')}</Soft>
              </Box>
              {made?.id === id && <ShownOnce label="Signing secret" value={made.secret ?? ''} />}
              <Row>
                <DialogButton
                  variant="outlined"
                  opens={(close) => (
                    <WebhookLog id={id} hasUnsent={waiting + failed > 0} onClose={close} />
                  )}
                >
                  Log
                </DialogButton>
                <ConfirmButton
                  title="Remove this webhook?"
                  confirm="Remove"
                  run={() => remove(id)}
                  failure="Failed to remove it."
                >
                  Its log goes too, and what still waits is not sent.
                </ConfirmButton>
                {waiting > 0 && <Badge tone="yellow" label={`${formatCount(waiting)} waiting`} />}
                {failed > 0 && <Badge tone="red" label={`${formatCount(failed)} failed`} />}
              </Row>
            </Stack>
          ))
        }
      </Loaded>
    </Panel>
  );
}
