import { newIdempotencyKey } from '@asswad/sdk';
import { Alert } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { BooleanInput, PasswordInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { findClientError } from '../../lib/failures.ts';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { keptRun } from '../../providers/kept-run.ts';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Text, isRequired } from '../../ui/inputs.tsx';
import { DoorCard } from './DoorCard.tsx';
import { guest } from '../../providers/api.ts';
import { shop } from '../../providers/shop.ts';

const BLANK = { first_name: '', last_name: '', username: '', password: '', hasAccount: false };

function JoinFields(): ReactElement {
  const hasAccount = useWatch<typeof BLANK, 'hasAccount'>({ name: 'hasAccount' });
  return (
    <>
      <BooleanInput source="hasAccount" label="I have an account at this shop" />
      {!hasAccount && (
        <Text
          source="first_name"
          label="First name"
          autoComplete="given-name"
          maxLength={200}
          validate={isRequired}
        />
      )}
      {!hasAccount && (
        <Text source="last_name" label="Last name" autoComplete="family-name" maxLength={200} />
      )}
      <Text
        source="username"
        label="Username"
        autoComplete="username"
        maxLength={254}
        validate={isRequired}
      />
      <PasswordInput
        source="password"
        label="Password"
        autoComplete={hasAccount ? 'current-password' : 'new-password'}
        validate={isRequired}
        helperText={!hasAccount && 'At least 8 characters.'}
      />
    </>
  );
}

export default function JoinPage(): ReactElement {
  const { hash } = useLocation();
  const code = new URLSearchParams(hash.slice(1)).get('code') ?? '';
  const [key] = useState(newIdempotencyKey);
  const query = useQuery({
    queryKey: ['auth', 'invitation', code],
    queryFn: () => guest.post('/api/invitations/check/', { body: { code } }),
    staleTime: Infinity,
  });

  async function join({
    hasAccount,
    username,
    password,
    ...names
  }: typeof BLANK): Promise<undefined> {
    const body = { code, username, password, ...(!hasAccount && names) };
    await guest.post('/api/invitations/accept/', { header: { 'Idempotency-Key': key }, body });
    await shop.signIn(username, password);
    keptRun.write(null);
    giveUpUnsavedWork();
    // Afresh, as this new member of staff.
    setTimeout(() => location.replace('/'));
  }

  const role = query.data?.role;
  return (
    <DoorCard
      text={role ? `Join the team, as ${role === 'owner' ? 'an' : 'a'} ${role}` : 'Join the team'}
    >
      {findClientError(query.error) ? (
        <Alert severity="warning">
          This invitation has been used or has expired. Ask the owner for a new one, or{' '}
          <a href="/login">sign in</a>.
        </Alert>
      ) : (
        <Loaded query={query} failure="The shop cannot be reached.">
          {() => (
            <SavingForm values={BLANK} save={join} submitLabel="Join" failure="">
              <JoinFields />
            </SavingForm>
          )}
        </Loaded>
      )}
    </DoorCard>
  );
}
