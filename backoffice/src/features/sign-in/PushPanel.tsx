import { type Schemas } from '@asswad/sdk';
import { FormControlLabel, Switch } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { canPush, findPushSubscription, installWorker } from '../../lib/service-worker.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { api } from '../../providers/api.ts';

export function PushPanel(): ReactElement {
  const { data: subscription } = useQuery({ queryKey: ['push'], queryFn: findPushSubscription });

  async function subscribe(): Promise<string> {
    if ((await window.Notification.requestPermission()) !== 'granted')
      throw new Error('Allow notifications for this site in the browser’s settings.');
    const [registration, { public_key }] = await Promise.all([
      installWorker(),
      api.get('/api/push/'),
    ]);
    const made = await registration?.pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: public_key,
    });
    await api
      .put('/api/push/', { body: made?.toJSON() as Schemas['PushSubscription'] })
      .catch(async (error: unknown) => {
        // Or the switch would show as on, with nothing coming.
        await made?.unsubscribe();
        throw error;
      });
    return 'This device is told of new orders.';
  }

  async function unsubscribe(): Promise<undefined> {
    if (!subscription) return;
    await subscription.unsubscribe();
    await api.put('/api/push/', { body: { endpoint: subscription.endpoint } });
  }

  const switching = useAction(
    (isOn: boolean) => (isOn ? subscribe() : unsubscribe()),
    'Not changed.',
  );
  return (
    <Panel title="New orders" hint="They reach a locked phone too, until you log out on it.">
      {canPush() ? (
        <FormControlLabel
          label="Notify this device"
          control={
            <Switch
              checked={switching.isPending ? switching.variables : Boolean(subscription)}
              onChange={(_, isOn) => switching.mutate(isOn)}
            />
          }
        />
      ) : (
        <Soft>
          This browser cannot be notified. On an iPhone, choose Share, then Add to Home Screen, and
          open the back-office from there.
        </Soft>
      )}
    </Panel>
  );
}
