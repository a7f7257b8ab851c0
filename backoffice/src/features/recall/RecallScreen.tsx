import { formatOrderedLine, pluralize } from '@asswad/domain';
import { type Product, type Schemas } from '@asswad/sdk';
import { Box, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import { StatusBadge } from '../../entities/order/StatusBadge.tsx';
import { useOrders } from '../../entities/order/day-orders.ts';
import { SpanFields, useSpan } from '../../entities/shop/SpanFields.tsx';
import { formatShortDate } from '../../lib/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { PhoneLink } from '../../ui/ContactLinks.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Pages } from '../../ui/Pages.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { api } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

type Filter = Pick<Schemas['Recall'], 'product' | 'placed_from' | 'placed_to'>;

function MailDialog({
  filter,
  name,
  count,
  onClose,
}: {
  filter: Filter;
  name: string;
  count: number;
  onClose: () => void;
}): ReactElement {
  const [subject, setSubject] = useState(`Recall: ${name}`.slice(0, 150));
  const [message, setMessage] = useState(
    `${name}, which you ordered from us, has been recalled. Please do not eat it. Contact us, and we will put it right.`,
  );
  async function run(): Promise<string> {
    const { mailed } = await api.post('/orders/recall/', { body: { ...filter, subject, message } });
    return `${pluralize(mailed, 'mail is', 'mails are')} on the way.`;
  }
  return (
    <ConfirmDialog
      isHarmless
      title={`Mail ${pluralize(count, 'customer')}?`}
      confirm="Send"
      isReady={Boolean(subject.trim() && message.trim())}
      run={run}
      failure="Not sent."
      onClose={onClose}
    >
      <TextBox label="Subject" value={subject} maxLength={150} onChange={setSubject} />
      <TextBox multiline label="Message" value={message} maxLength={4000} onChange={setMessage} />
    </ConfirmDialog>
  );
}

function Buyers({ filter, name }: { filter: Filter; name: string }): ReactElement {
  const query = useOrders(filter);
  const orders = (query.data ?? []).filter(
    ({ status, invoices }) => status !== 'cancelled' || invoices.length > 0,
  );
  const count = new Set(orders.flatMap(({ customer_email }) => customer_email.toLowerCase() || []))
    .size;
  const fetchCsv = (): Promise<Blob> => api.file('/orders/export/', { query: { filter } });
  return (
    <Loaded query={query} failure="Failed to fetch the orders.">
      {() => (
        <Panel
          title={name}
          hint={`In ${pluralize(orders.length, 'order')}. To stop selling it, make it inactive.`}
        >
          <Row>
            <DialogButton
              variant="contained"
              disabled={count === 0}
              opens={(close) => <MailDialog {...{ filter, name, count }} onClose={close} />}
            >
              Mail them
            </DialogButton>
            <ExportButton name="recall" fetchCsv={fetchCsv} />
            <Button component={Link} to={`/products/${filter.product}`}>
              Edit the product
            </Button>
          </Row>
          <Pages noun="orders" items={orders} perPage={50}>
            {(some) =>
              some.map((order) => (
                <Box
                  key={order.id}
                  component="article"
                  aria-label={`Order #${order.id}`}
                  sx={{ typography: 'body2' }}
                >
                  <Row>
                    <Link to={`/orders/${order.id}`}>
                      #{order.id} <bdi>{order.customer_name}</bdi>
                    </Link>
                    <StatusBadge status={order.status} fulfilment={order.fulfilment} />
                    {!order.customer_email && <Badge label="No e-mail: call them" tone="red" />}
                  </Row>
                  {formatShortDate(order.delivery_date)} ·{' '}
                  <PhoneLink number={order.contact_number} dial={order.dial} />{' '}
                  {order.customer_email}
                  <Soft>
                    {order.items
                      .filter(({ product }) => product === filter.product)
                      .map(formatOrderedLine)
                      .join('; ')}
                  </Soft>
                </Box>
              ))
            }
          </Pages>
        </Panel>
      )}
    </Loaded>
  );
}

export default function RecallScreen(): ReactElement {
  const [span, setSpan] = useSpan(90);
  const [product, setProduct] = useState<Product>();
  return (
    <Screen title="Recall" width={820}>
      <Soft>Who ordered a product between two days, and how to reach them.</Soft>
      <ProductPicker
        isOfProducts
        isOfAll
        label="Product"
        onPick={(_, picked) => setProduct(picked)}
      />
      {span && <SpanFields span={span} onChange={setSpan} />}
      {span && product && (
        <Buyers
          filter={{ product: product.id, placed_from: span.from, placed_to: span.to }}
          name={product.name}
        />
      )}
    </Screen>
  );
}
