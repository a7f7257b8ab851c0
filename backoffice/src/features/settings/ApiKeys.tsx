import { type Schemas } from '@asswad/sdk';
import { Box, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { ConfirmButton, ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { ShownOnce } from './ShownOnce.tsx';
import { Ticks } from './Ticks.tsx';
import { api, useGet } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

type ApiKey = Schemas['ApiKey'];

const SCOPES: Record<Schemas['KeyScope'], string> = {
  'catalog:read': 'Read products and prices',
  'catalog:write': 'Change products and prices',
  'stock:write': 'Set the stock',
  'orders:read': 'Read orders, with names and addresses',
  'orders:write': 'Place and change orders, and so see any of them',
  'events:read': 'Follow what happens',
};

function KeyDialog({
  onMade,
  onClose,
}: {
  onMade: (key: ApiKey) => void;
  onClose: () => void;
}): ReactElement {
  const [[name, setName], [scopes, setScopes]] = [useState(''), useState<ApiKey['scopes']>([])];
  async function run(): Promise<undefined> {
    onMade(await api.post('/api/keys/', { body: { name, scopes } }));
  }
  return (
    <ConfirmDialog
      isHarmless
      title="New key"
      confirm="Make it"
      isReady={name.trim() !== '' && scopes.length > 0}
      run={run}
      failure="Failed to make it."
      onClose={onClose}
    >
      <TextBox
        autoFocus
        label="Name"
        placeholder="Till"
        value={name}
        maxLength={60}
        onChange={setName}
      />
      <Ticks legend="What it may do" labels={SCOPES} value={scopes} onChange={setScopes} />
    </ConfirmDialog>
  );
}

export function ApiKeys(): ReactElement {
  const { shortMoment } = useShopTime();
  const query = useGet('/api/keys/');
  const [made, setMade] = useState<ApiKey>();
  async function revoke(id: number): Promise<string> {
    await api.delete('/api/keys/{id}/', { path: { id } });
    return 'The key no longer works.';
  }
  const add = (
    <DialogButton
      variant="contained"
      opens={(close) => <KeyDialog onMade={setMade} onClose={close} />}
    >
      New key
    </DialogButton>
  );
  return (
    <Panel
      title="API keys"
      hint="A till or another program uses one in place of a person’s password."
      action={add}
    >
      <Loaded query={query} failure="Failed to load the keys.">
        {(keys: ApiKey[]) =>
          keys.map(({ id, name, scopes, last_used_at }) => (
            <Stack key={id} role="group" aria-label={name} useFlexGap spacing={1.5}>
              <Row spread>
                <Box sx={{ typography: 'body1', flex: 1 }}>
                  <bdi>{name}</bdi>
                  <Soft>{scopes.join(', ')}</Soft>
                  <Soft>
                    {last_used_at ? `Last used ${shortMoment(last_used_at)}` : 'Never used'}
                  </Soft>
                </Box>
                <ConfirmButton
                  title={`Revoke ${name}?`}
                  confirm="Revoke"
                  run={() => revoke(id)}
                  failure="Failed to revoke it."
                >
                  Whatever uses this key stops working at once.
                </ConfirmButton>
              </Row>
              {made?.id === id && <ShownOnce label="Key" value={made.token ?? ''} />}
            </Stack>
          ))
        }
      </Loaded>
    </Panel>
  );
}
