import { displayName } from '@asswad/domain';
import { type Schemas, type User } from '@asswad/sdk';
import { Box, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { Link } from 'react-router-dom';
import { useStaff } from '../../entities/shop/queries.ts';
import { useMe } from '../../providers/use-can.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Invitations, ROLE_OPTIONS, ROLE_TEXTS } from './Invitations.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { api } from '../../providers/api.ts';

type Change = { role: Schemas['Role'] } | { has_second_factor: false };

function describeChange(change: Change, name: string): Record<'title' | 'text', string> {
  if (!('role' in change))
    return {
      title: `Remove the second factor of ${name}?`,
      text: 'For a lost phone. They are signed out everywhere.',
    };
  return change.role === 'customer'
    ? {
        title: `Take ${name} out of the team?`,
        text: 'They lose the back-office at once, and keep their account as a customer. Their open stops lose their driver.',
      }
    : {
        title: `Make ${name} ${change.role === 'owner' ? 'an' : 'a'} ${change.role}?`,
        text: `${ROLE_TEXTS[change.role]} It holds at once.`,
      };
}

function Member({ user }: { user: User }): ReactElement {
  const me = useMe();
  const [asked, setAsked] = useState<Change>();
  const name = displayName(user);
  const question = asked && describeChange(asked, name);
  async function run(): Promise<string> {
    await api.patch('/api/users/{id}/', { path: { id: user.id }, body: asked ?? {} });
    return 'Saved.';
  }
  return (
    <Box
      role="group"
      aria-label={name}
      sx={{ display: 'flex', gap: 1, alignItems: 'start', typography: 'body1' }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <bdi>{name}</bdi>
        <Soft>
          {user.username} · {user.has_second_factor ? 'has a second factor' : 'password only'}
        </Soft>
        {user.has_second_factor && user.id !== me?.id && (
          <Button size="small" onClick={() => setAsked({ has_second_factor: false })}>
            Lost their phone
          </Button>
        )}
      </Box>
      <Choice
        label="Role"
        value={user.role}
        options={[...ROLE_OPTIONS, ['customer', 'Not staff']]}
        onChange={(role) => setAsked({ role })}
        sx={{ width: '8.5rem' }}
      />
      {question && (
        <ConfirmDialog
          isHarmless
          title={question.title}
          confirm="Yes"
          run={run}
          failure="Not changed."
          onClose={() => setAsked(undefined)}
        >
          {question.text}
        </ConfirmDialog>
      )}
    </Box>
  );
}

export function TeamSection({
  settings: { team_enabled, requires_second_factor },
}: SectionProps): ReactElement {
  const staff = useStaff();
  return (
    <>
      <Panel title="Team">
        <Loaded query={staff} failure="Failed to load the team.">
          {(users: User[]) => users.map((user) => <Member key={user.id} user={user} />)}
        </Loaded>
      </Panel>
      <Invitations />
      <Section
        id="team"
        title="Team rules"
        values={{ team_enabled, requires_second_factor }}
        toChange={(typed) => typed}
      >
        <BooleanInput
          source="team_enabled"
          label="Drivers’ runs, and who did what"
          helperText="Inviting someone turns this on."
        />
        <BooleanInput
          source="requires_second_factor"
          label="Require a second factor of all staff"
          helperText={
            <>
              <Link to="/me">Set up your own</Link> first. The others are then asked for theirs.
            </>
          }
        />
      </Section>
    </>
  );
}
