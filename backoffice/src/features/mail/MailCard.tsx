import { type Schemas } from '@asswad/sdk';
import { Alert, Box, Button, Card, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DeleteDialog } from '../../ui/DeleteDialog.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { api } from '../../providers/api.ts';

const BADGES = {
  queued: { label: 'Waiting', tone: 'yellow' },
  sent: { label: 'Sent', tone: 'green' },
  failed: { label: 'Failed', tone: 'red' },
} as const;

export function MailCard({
  mail,
  canSend,
}: {
  mail: Schemas['Mail'];
  canSend: boolean;
}): ReactElement {
  const { id, subject, to, status } = mail;
  const { shortMoment } = useShopTime();
  const [isOpen, setOpen] = useState(false);
  const [isDeleting, setDeleting] = useState(false);
  const [isAsking, setAsking] = useState(false);
  async function send(): Promise<string> {
    await api.post('/mail/{id}/resend/', { path: { id } });
    return 'Sending it again.';
  }
  const resend = useAction(async () => {
    const order = mail.order && (await api.get('/orders/{id}/', { path: { id: mail.order } }));
    if (!order || order.status !== 'cancelled') return send();
    setAsking(true);
    return undefined;
  }, 'Failed to resend.');

  return (
    <Card component="article" aria-label={subject} sx={{ p: 2, pb: 1 }}>
      <Stack useFlexGap spacing={0.5}>
        <Row spread>
          <Typography variant="h2" sx={{ fontSize: '1rem' }}>
            <bdi>{subject}</bdi>
          </Typography>
          <Badge {...BADGES[status]} />
        </Row>
        <Soft>
          To {to} · {shortMoment(mail.sent_at ?? mail.created_at)}
        </Soft>
        {mail.invoice !== null && <Soft>Invoice {mail.invoice} is attached.</Soft>}
        {mail.is_private && (
          <Soft>It holds a link into the account, so only its recipient can read it.</Soft>
        )}
        {mail.last_error && (
          <Alert role="note" severity={status === 'failed' ? 'error' : 'warning'}>
            {mail.last_error}
          </Alert>
        )}
        <Box sx={{ ml: -1 }}>
          {!mail.is_private && (
            <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? 'Hide' : 'Preview'}
            </Button>
          )}
          {canSend && !mail.is_private && status !== 'queued' && (
            <Button disabled={resend.isPending} onClick={() => resend.mutate()}>
              Resend
            </Button>
          )}
          {mail.order && (
            <Button component={Link} to={`/orders/${mail.order}`}>
              Order
            </Button>
          )}
          {status !== 'sent' && (
            <Button color="error" onClick={() => setDeleting(true)}>
              Delete
            </Button>
          )}
        </Box>
        {/* An empty sandbox runs no script, and its links would only lead the frame astray. */}
        {isOpen && (
          <Box
            component="iframe"
            title={`Preview of ${subject}`}
            sandbox=""
            srcDoc={mail.html.replace('<head>', '<head><base target="_blank">')}
            sx={{ height: '70vh', border: 0, borderRadius: 1, mb: 1 }}
          />
        )}
      </Stack>
      {isAsking && (
        <ConfirmDialog
          isHarmless
          title={`Order #${mail.order ?? ''} is cancelled`}
          confirm="Send it again"
          run={send}
          failure="Failed to resend."
          onClose={() => setAsking(false)}
        >
          “{subject}” goes out as it was written on {shortMoment(mail.created_at)}. The order stays
          cancelled.
        </ConfirmDialog>
      )}
      {isDeleting && (
        <DeleteDialog
          resource="mail"
          id={id}
          name={`the mail to ${to}`}
          failure="Failed to delete the mail."
          onClose={() => setDeleting(false)}
        >
          “{subject}” will not be sent.
        </DeleteDialog>
      )}
    </Card>
  );
}
