import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Form, PasswordInput, required, TextInput, useLogin } from 'react-admin';
import { errorMessage } from '../../lib/failures.ts';
import { DoorCard } from './DoorCard.tsx';
import { shopUrl } from '../../providers/shop.ts';

export function SignInPage(): ReactElement {
  const login = useLogin();
  const [failure, setFailure] = useState<string>();

  async function signIn(credentials: object): Promise<void> {
    setFailure(undefined);
    await login(credentials).catch((error: unknown) => setFailure(errorMessage(error)));
  }

  return (
    <DoorCard text="Back-office, for staff">
      <Form onSubmit={signIn} noValidate>
        <TextInput
          source="username"
          label="Username"
          autoComplete="username"
          margin="dense"
          autoFocus
          helperText=""
          validate={required('Username is required')}
          slotProps={{ htmlInput: { autoCapitalize: 'none' } }}
        />
        <PasswordInput
          source="password"
          label="Password"
          autoComplete="current-password"
          margin="dense"
          validate={required('Password is required')}
        />
        {failure && (
          <Alert severity="error" sx={{ mb: 2 }}>
            {failure}
          </Alert>
        )}
        <Button type="submit" variant="contained" size="large" fullWidth>
          Sign in
        </Button>
        <Button href={`${shopUrl}/forgot-password`} fullWidth sx={{ mt: 1 }}>
          Forgot it?
        </Button>
      </Form>
    </DoorCard>
  );
}
