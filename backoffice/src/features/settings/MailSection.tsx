import { type Schemas } from '@asswad/sdk';
import { Alert } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { useSetup } from '../../entities/shop/queries.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Text, isRequired } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Loaded } from '../../ui/States.tsx';
import { api } from '../../providers/api.ts';

function Outcome({ id }: { id: number }): ReactElement {
  const { refetch } = useSetup();
  const { data: mail } = useGetOne<Schemas['Mail']>(
    'mail',
    { id },
    {
      refetchInterval: ({ state }) => (state.data?.status ?? 'queued') === 'queued' && 1000,
      onSuccess: () => void refetch(),
    },
  );
  if (mail?.status === 'sent')
    return <Alert>The mail server took it. Check that it has reached {mail.to}.</Alert>;
  if (mail?.last_error)
    return <Alert severity="error">It has not gone out: {mail.last_error}</Alert>;
  return <Alert severity="info">Sending...</Alert>;
}

export function MailSection(): ReactElement {
  const setup = useSetup();
  const [sent, setSent] = useState<Schemas['Mail']>();
  async function send(body: { to: string }): Promise<undefined> {
    setSent(await api.post('/mail/test/', { body }));
  }
  return (
    <Panel
      id="mail"
      title="Mail"
      hint="Shoppers get their prices and the link to their order by mail."
      action={setup.data?.done.mail && <Badge label="Tested" tone="green" />}
    >
      <Loaded query={setup} failure="Failed to load the state of mail.">
        {({ has_mail_server }) =>
          has_mail_server ? (
            <SavingForm
              values={{ to: sent?.to ?? '' }}
              save={send}
              failure="Failed to send."
              submitLabel="Send a test mail"
            >
              <Text
                source="to"
                label="Send it to"
                type="email"
                maxLength={254}
                validate={isRequired}
              />
              {sent && <Outcome id={sent.id} />}
            </SavingForm>
          ) : (
            <Alert severity="warning">
              The shop has no mail server. Ask your mail provider for its SMTP address, put that in
              the server’s .env file as SMTP_URL, with your own address as MAIL_FROM, and start the
              shop again.
            </Alert>
          )
        }
      </Loaded>
    </Panel>
  );
}
