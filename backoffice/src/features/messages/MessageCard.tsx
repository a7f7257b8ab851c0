import type { Schemas } from '@asswad/sdk';
import { Button, Card, Stack, Typography } from '@mui/material';
import { type ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useShopName } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { Badge } from '../../ui/Badge.tsx';
import { EmailLink, PhoneLink, toMailto } from '../../ui/ContactLinks.tsx';
import { DeleteButton } from '../../ui/DeleteDialog.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';

export function MessageCard({ message }: { message: Schemas['ContactMessage'] }): ReactElement {
  const { id, name, email, phone, is_read } = message;
  const [dataProvider, { shortMoment }] = [useDataProvider(), useShopTime()];

  const mark = useAction(
    (isRead: boolean) =>
      dataProvider.update('messages', { id, data: { is_read: isRead }, previousData: {} }),
    'Failed to mark the message.',
  );
  const subject = encodeURIComponent(`Your message to ${useShopName()}`);
  const quoted = encodeURIComponent(
    `\n\n> ${[...new Intl.Segmenter().segment(message.message)]
      .slice(0, 300)
      .map(({ segment }) => segment)
      .join('')
      .replaceAll('\n', '\n> ')}`,
  );

  return (
    <Card component="article" aria-label={`Message from ${name}`} sx={{ p: 2 }}>
      <Stack useFlexGap spacing={1}>
        <Row spread>
          <Row>
            <Typography variant="h2">
              <bdi>{name}</bdi>
            </Typography>
            {!is_read && <Badge label="Unread" tone="yellow" />}
          </Row>
          <Soft>{shortMoment(message.created_at)}</Soft>
        </Row>
        <Typography dir="auto" sx={{ whiteSpace: 'pre-line' }}>
          {message.message}
        </Typography>
        <Soft>
          <EmailLink address={email} />{' '}
          {phone && (
            <>
              · <PhoneLink number={phone} dial={message.dial} />
            </>
          )}
        </Soft>
        <Row>
          <Button
            variant="outlined"
            href={`${toMailto(email)}?subject=${subject}&body=${quoted}`}
            onClick={() => mark.mutate(true)}
          >
            Reply
          </Button>
          <Button disabled={mark.isPending} onClick={() => mark.mutate(!is_read)}>
            Mark as {is_read ? 'unread' : 'read'}
          </Button>
          <DeleteButton
            resource="messages"
            id={id}
            name={`the message from ${name}`}
            failure="Failed to delete the message."
          >
            It cannot be brought back.
          </DeleteButton>
        </Row>
      </Stack>
    </Card>
  );
}
