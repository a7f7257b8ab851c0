import { t } from '@asswad/domain';
import { unwrap, type User } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { shop } from '../../lib/api.ts';
import { useSending } from '../../lib/use-sending.ts';
import { setUser } from '../../stores/session.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { OptionRow } from './OptionRow.tsx';

export function HalalPanel({ user }: { user: User }): ReactElement {
  const { isSending, failure, send } = useSending();
  const isOn = user.hand_slaughtered_only;
  async function toggle(): Promise<void> {
    setUser(
      await unwrap(shop().api.PATCH('/api/auth/user/', { body: { hand_slaughtered_only: !isOn } })),
    );
  }
  return (
    <Panel title={t('Halal preference')}>
      <OptionRow
        title={isOn ? t('Hand-slaughtered only: on') : t('Hand-slaughtered only: off')}
        text={t(
          'While it is on, we replace meat only with meat that is known to be hand-slaughtered.',
        )}
      >
        <Button tone="secondary" disabled={isSending} onClick={() => void send(toggle)}>
          {isOn ? t('Turn off') : t('Turn on')}
        </Button>
      </OptionRow>
      {failure && <Notice tone="error">{failure}</Notice>}
    </Panel>
  );
}
