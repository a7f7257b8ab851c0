import { type Schemas } from '@asswad/sdk';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { useCan, useMe } from '../../providers/use-can.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { PushPanel } from './PushPanel.tsx';
import { PasswordForm, SecondFactorSetup } from './SecondFactor.tsx';
import { api } from '../../providers/api.ts';

export default function OwnScreen(): ReactElement {
  const [me, queryClient] = [useMe(), useQueryClient()];
  async function remove(body: Schemas['PasswordProof']): Promise<void> {
    await api.post('/api/auth/second-factor/remove/', { body });
    giveUpUnsavedWork();
    await queryClient.invalidateQueries({ queryKey: ['auth'] });
  }
  return (
    <Screen title="Sign-in and notifications" width={560}>
      {useCan('orders:pack') && <PushPanel />}
      <Panel
        title="Second factor"
        hint="With it, your password alone no longer opens the back-office."
        action={
          <Badge
            label={me?.has_second_factor ? 'On' : 'Off'}
            tone={me?.has_second_factor ? 'green' : 'grey'}
          />
        }
      >
        {me?.has_second_factor ? (
          <PasswordForm action="Remove it" run={remove} />
        ) : (
          <SecondFactorSetup />
        )}
      </Panel>
    </Screen>
  );
}
