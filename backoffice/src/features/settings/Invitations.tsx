import { type Schemas } from '@asswad/sdk';
import { Box, Button } from '@mui/material';
import { Fragment, useState, type ReactElement } from 'react';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { capitalize } from '../../lib/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { ShownOnce } from './ShownOnce.tsx';
import { api, useGet } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

type Invitation = Schemas['Invitation'];

export const ROLE_TEXTS: Record<Schemas['StaffRole'], string> = {
  driver: 'Sees only their own stops, and takes their payments.',
  packer: 'Sees the orders to pack, with no prices, addresses or reports.',
  manager: 'Does everything but settings, the team and backups.',
  owner: 'Does everything, and can remove other owners.',
};

export const ROLE_OPTIONS = (Object.keys(ROLE_TEXTS) as Schemas['StaffRole'][]).map(
  (role) => [role, capitalize(role)] as const,
);

function InviteDialog({
  onMade,
  onClose,
}: {
  onMade: (invitation: Invitation) => void;
  onClose: () => void;
}): ReactElement {
  const [[email, setEmail], [role, setRole]] = [
    useState(''),
    useState<Invitation['role']>('driver'),
  ];
  async function run(): Promise<undefined> {
    onMade(await api.post('/api/invitations/', { body: { email, role } }));
  }
  return (
    <ConfirmDialog
      isHarmless
      title="Invite someone"
      confirm="Invite"
      run={run}
      failure="Failed to invite them."
      onClose={onClose}
    >
      <Choice
        label="Role"
        value={role}
        options={ROLE_OPTIONS}
        onChange={setRole}
        helperText={ROLE_TEXTS[role]}
      />
      <TextBox
        label="Their e-mail (optional)"
        type="email"
        value={email}
        helperText="Either way, you get a link to send."
        maxLength={254}
        onChange={setEmail}
      />
    </ConfirmDialog>
  );
}

export function Invitations(): ReactElement {
  const { day } = useShopTime();
  const { data = [] } = useGet('/api/invitations/');
  const [made, setMade] = useState<Invitation>();
  const withdrawing = useAction(async (id: number) => {
    await api.delete('/api/invitations/{id}/', { path: { id } });
    return 'The link no longer works.';
  }, 'Failed to withdraw it.');
  const invite = (
    <DialogButton
      variant="contained"
      opens={(close) => <InviteDialog onMade={setMade} onClose={close} />}
    >
      Invite someone
    </DialogButton>
  );
  return (
    <Panel
      title="Invitations"
      hint="A link works once, for 7 days, for whoever has it."
      action={invite}
    >
      {data.map(({ id, email, role, expires_at }) => (
        <Fragment key={id}>
          <Row spread>
            <Box sx={{ typography: 'body1' }}>
              {email || 'By link'}
              <Soft>
                {capitalize(role)} · until {day(expires_at)}
              </Soft>
            </Box>
            <Button
              color="error"
              disabled={withdrawing.isPending}
              onClick={() => withdrawing.mutate(id)}
            >
              Withdraw
            </Button>
          </Row>
          {made?.id === id && (
            <ShownOnce
              label="Link"
              value={made.link ?? ''}
              copied="Copied. Send it to them alone."
            />
          )}
        </Fragment>
      ))}
    </Panel>
  );
}
