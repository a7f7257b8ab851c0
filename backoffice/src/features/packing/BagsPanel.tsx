import type { Order } from '@asswad/sdk';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BagCount } from '../../entities/order/BagCount.tsx';
import { describeBags, listCutLines } from '../../entities/order/order-facts.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { api } from '../../providers/api.ts';

const KINDS = { dry: 'Dry', chilled: 'Chilled' };

export function BagsPanel({ order }: { order: Order }): ReactElement {
  const params = { path: { id: order.id } };
  const labels = (
    <Button variant="outlined" component={Link} to={`/cutting/labels?order=${order.id}`}>
      Labels
    </Button>
  );
  return (
    <Panel
      title="Bags"
      hint={describeBags(order) || 'None is counted yet.'}
      action={describeBags(order) && labels}
    >
      {listCutLines(order).length > 0 && <Soft>Beside the butcher’s:</Soft>}
      <Row>
        {(['dry', 'chilled'] as const).map((kind) => (
          <BagCount
            key={kind}
            label={KINDS[kind]}
            of={`${kind} bags`}
            count={order.bags[kind]}
            min={0}
            max={99}
            save={(count) =>
              api.patch('/orders/{id}/bags/', { ...params, body: { [kind]: count } })
            }
          />
        ))}
      </Row>
    </Panel>
  );
}
