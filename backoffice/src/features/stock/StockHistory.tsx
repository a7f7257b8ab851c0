import { formatCount } from '@asswad/domain';
import type { Product, Schemas } from '@asswad/sdk';
import { Card, TableBody, TableCell, TableHead, TableRow, Link as TextLink } from '@mui/material';
import { Fragment, useState, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useParams } from 'react-router-dom';
import { stockCounts } from '../../entities/product/product-facts.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { DenseTable } from '../../ui/DenseTable.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { ToggleChip } from '../../ui/Toggle.tsx';

type Movement = Schemas['Movement'];

const REASONS: Record<Movement['reason'], string> = {
  opening: 'Opening stock',
  sale: 'Sold',
  return: 'Came back',
  count: 'Counted',
  import: 'Import',
  received: 'Received',
  waste: 'Written off',
};

function nameStock({ attribute }: Movement, { attributes }: Product): string | undefined {
  if (attribute === null) return attributes.length > 0 ? 'Shared stock' : undefined;
  return attributes.find(({ id }) => id === attribute)?.name ?? 'A deleted variant';
}

function MovementRow({
  movement,
  product,
}: {
  movement: Movement;
  product: Product;
}): ReactElement {
  const { at, reason, order, by, note, delta, balance } = movement;
  const details = [nameStock(movement, product), note, useShopTime().shortMoment(at), by].filter(
    Boolean,
  );
  return (
    <TableRow>
      <TableCell>
        {reason === 'count' && order ? 'Marked sold out' : REASONS[reason]}
        {order && (
          <>
            ,{' '}
            <TextLink component={Link} to={`/orders/${order}`}>
              order #{order}
            </TextLink>
          </>
        )}
        <Soft>
          {details.map((detail, index) => (
            <Fragment key={index}>
              {index > 0 && ' · '}
              <bdi>{detail}</bdi>
            </Fragment>
          ))}
        </Soft>
      </TableCell>
      <TableCell
        align="right"
        sx={{ whiteSpace: 'nowrap', color: delta < 0 ? 'error.main' : 'primary.main' }}
      >
        {delta < 0 ? '−' : '+'}
        {formatCount(Math.abs(delta))}
      </TableCell>
      <TableCell align="right" sx={{ whiteSpace: 'nowrap', fontWeight: 700 }}>
        {formatCount(balance)}
      </TableCell>
    </TableRow>
  );
}

/** Answers "why is it 7?". */
export default function StockHistory(): ReactElement {
  const id = Number(useParams().id);
  /** Undefined shows all of the product's stocks. */
  const [attribute, setAttribute] = useState<number | null>();
  const query = useGetOne<Product>('products', { id }, SHOWN_IN_PLACE);
  return (
    <Screen
      title="Stock history"
      back={{ to: `/products/${id}`, label: 'Edit Product' }}
      width={820}
    >
      <Loaded query={query} failure="Could not load product data.">
        {(product: Product) => (
          <PagedList
            key={String(attribute)}
            resource="movements"
            filter={{ product: id, attribute }}
            perPage={50}
            disableSyncWithLocation
          >
            <Panel
              title={product.name}
              hint={!product.track_stock && 'Its stock is not counted, so orders do not move it.'}
            >
              <Row>
                {stockCounts(product).map(({ of, count, attribute: own }, _, all) => {
                  const label = `${of || (product.attributes.length > 0 ? 'Shared stock' : 'In stock')}: ${formatCount(count)}`;
                  const isChosen = own === attribute;
                  return all.length === 1 ? (
                    <strong key={label}>{label}</strong>
                  ) : (
                    <ToggleChip
                      key={own ?? 0}
                      label={label}
                      isOn={isChosen}
                      onClick={() => setAttribute(isChosen ? undefined : own)}
                    />
                  );
                })}
              </Row>
            </Panel>
            <ListRows<Movement>
              noun="movements"
              failure="Failed to fetch the movements."
              empty={<Empty title="Its stock has never moved" />}
            >
              {(movements) => (
                <Card>
                  <DenseTable aria-label="Movements">
                    <TableHead>
                      <TableRow>
                        <TableCell>What happened</TableCell>
                        <TableCell align="right">Change</TableCell>
                        <TableCell align="right">Left</TableCell>
                      </TableRow>
                    </TableHead>
                    <TableBody>
                      {movements.map((movement) => (
                        <MovementRow key={movement.id} movement={movement} product={product} />
                      ))}
                    </TableBody>
                  </DenseTable>
                </Card>
              )}
            </ListRows>
          </PagedList>
        )}
      </Loaded>
    </Screen>
  );
}
