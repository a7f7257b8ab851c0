import { type Schemas } from '@asswad/sdk';
import { Box, Button, Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { PasswordInput } from 'react-admin';
import { renderSVG } from 'uqr';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { useCopy } from '../../lib/use-copy.ts';
import { useMe } from '../../providers/use-can.ts';
import { Soft } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Text, isRequired } from '../../ui/inputs.tsx';
import { api } from '../../providers/api.ts';

export function CodeForm(): ReactElement {
  const queryClient = useQueryClient();
  async function verify(body: { code: string }): Promise<undefined> {
    await api.post('/api/auth/second-factor/verify/', { body });
    giveUpUnsavedWork();
    await queryClient.invalidateQueries({ queryKey: ['auth'] });
  }
  return (
    <SavingForm values={{ code: '' }} save={verify} submitLabel="Verify" failure="">
      <Text
        source="code"
        label="Code"
        autoComplete="one-time-code"
        maxLength={40}
        validate={isRequired}
      />
    </SavingForm>
  );
}

/** Asks for the password, where the account has one, and does `run` with it. */
export function PasswordForm({
  action,
  run,
}: {
  action: string;
  run: (body: Schemas['PasswordProof']) => Promise<unknown>;
}): ReactElement {
  const hasPassword = useMe()?.has_password;
  const save = ({ current_password }: { current_password: string }): Promise<undefined> =>
    run(hasPassword ? { current_password } : {}).then(() => undefined);
  return (
    <SavingForm values={{ current_password: '' }} save={save} submitLabel={action} failure="">
      {hasPassword && (
        <PasswordInput
          source="current_password"
          label="Your password"
          autoComplete="current-password"
          validate={isRequired}
          helperText={false}
        />
      )}
    </SavingForm>
  );
}

export function SecondFactorSetup(): ReactElement {
  const copy = useCopy();
  const [setup, setSetup] = useState<Schemas['SecondFactorSetup']>();
  if (!setup)
    return (
      <PasswordForm
        action="Set it up"
        run={async (body) => setSetup(await api.post('/api/auth/second-factor/', { body }))}
      />
    );
  const { secret, uri, recovery_codes } = setup;
  return (
    <Stack useFlexGap spacing={1.5} sx={{ typography: 'body1', overflowWrap: 'anywhere' }}>
      <span>
        1. Scan this with an authenticator app, or <a href={uri}>open it</a> on this phone.
      </span>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
        alt="QR code for an authenticator app"
        width={200}
        height={200}
      />
      <Soft>
        Or type the key <code>{secret}</code>
      </Soft>
      <span>
        2. Keep these recovery codes away from the phone. Each works once, and they are shown only
        now.
      </span>
      <Box component="pre" aria-label="Recovery codes" role="group" sx={{ m: 0 }}>
        {recovery_codes.join('\n')}
      </Box>
      <Button
        variant="outlined"
        sx={{ alignSelf: 'start' }}
        onClick={() => void copy(recovery_codes.join('\n'), 'Copied.')}
      >
        Copy them
      </Button>
      <span>3. Enter the app’s six digits.</span>
      <CodeForm />
    </Stack>
  );
}
