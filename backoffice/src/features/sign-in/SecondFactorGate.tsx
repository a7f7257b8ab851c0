import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useLogout } from 'react-admin';
import { DoorCard } from './DoorCard.tsx';
import { CodeForm, SecondFactorSetup } from './SecondFactor.tsx';

/** Stands in for the whole back-office until this session has its code, however it was opened. */
export default function SecondFactorGate({ step }: { step: 'code' | 'setup' }): ReactElement {
  const logout = useLogout();
  return (
    <DoorCard
      text={
        step === 'code'
          ? 'Enter the six digits from your authenticator app, or a recovery code.'
          : 'This shop requires a second factor.'
      }
    >
      {step === 'code' ? <CodeForm /> : <SecondFactorSetup />}
      <Button fullWidth sx={{ mt: 1 }} onClick={() => void logout()}>
        Log out
      </Button>
    </DoorCard>
  );
}
