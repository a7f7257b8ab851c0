import { lineLabel } from '@asswad/domain';
import type { Order, OrderItem } from '@asswad/sdk';
import MoreVert from '@mui/icons-material/MoreVert';
import { Box, Checkbox, IconButton, ListItem, Menu, MenuItem, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { LineBags } from '../../entities/order/BagCount.tsx';
import { LineEntry } from '../../entities/order/LineEntry.tsx';
import { packLine, useOrderChange } from '../../entities/order/order-change.ts';
import { OrderLine } from '../../entities/order/OrderAmounts.tsx';
import { useAction } from '../../lib/action.ts';
import { PriceDialog, ShortDialog, SubstituteDialog } from './LineDialogs.tsx';

interface Props {
  order: Order;
  item: OrderItem;
}

const DIALOGS = {
  'Mark short': ShortDialog,
  Substitute: SubstituteDialog,
  'Change price': PriceDialog,
};

function LineMenu({ order, item }: Props): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [chosen, setChosen] = useState<keyof typeof DIALOGS>();
  const Chosen = chosen && DIALOGS[chosen];
  return (
    <>
      <IconButton
        aria-label={`More for ${lineLabel(item)}`}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <MoreVert />
      </IconButton>
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[])
          .filter((name) => name !== 'Change price' || !order.amounts_hidden)
          .map((name) => (
            <MenuItem
              key={name}
              onClick={() => {
                setAnchor(undefined);
                setChosen(name);
              }}
            >
              {name}
            </MenuItem>
          ))}
      </Menu>
      {Chosen && <Chosen order={order} item={item} onClose={() => setChosen(undefined)} />}
    </>
  );
}

export function PackingLine({ order, item }: Props): ReactElement {
  const change = useOrderChange();
  const { mutate, isPending, variables } = useAction(
    (is_packed: boolean) => change(order, packLine(item, { is_packed })),
    'Not ticked.',
  );
  const isCancelled = order.status === 'cancelled';
  const isThere = item.quantity > 0 && !isCancelled;
  return (
    <ListItem
      divider
      aria-label={lineLabel(item)}
      sx={{ display: 'block', px: 0.5, typography: 'body2', '&:last-child': { border: 0 } }}
    >
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        <Checkbox
          checked={isThere && (isPending ? variables : item.is_packed)}
          disabled={!isThere}
          onChange={(_, isPacked) => mutate(isPacked)}
          slotProps={{ input: { 'aria-label': `Packed: ${lineLabel(item)}` } }}
          sx={{ '& svg': { fontSize: 28 } }}
        />
        <OrderLine item={item} hidesAmount={order.amounts_hidden} />
        {!isCancelled && <LineMenu order={order} item={item} />}
      </Stack>
      {isThere && (
        <Box sx={{ pl: 5.75, pr: 1.5 }}>
          {item.price_unit !== 'each' && <LineEntry field="weight" order={order} item={item} />}
          {item.bags > 0 && <LineBags order={order} item={item} />}
          {item.price === null && !order.amounts_hidden && (
            <LineEntry field="price" order={order} item={item} />
          )}
        </Box>
      )}
    </ListItem>
  );
}
