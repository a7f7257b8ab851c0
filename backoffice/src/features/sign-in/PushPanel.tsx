import { type Schemas } from '@asswad/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { canPush, findPushSubscription, installWorker } from '../../lib/service-worker.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { api } from '../../providers/api.ts';
import { SavingSwitch } from '../../ui/Toggle.tsx';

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

  return (
    <Panel title="New orders" hint="They reach a locked phone too, until you log out on it.">
      {canPush() ? (
        <SavingSwitch
          label="Notify this device"
          checked={Boolean(subscription)}
          save={(isOn) => (isOn ? subscribe() : unsubscribe())}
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
