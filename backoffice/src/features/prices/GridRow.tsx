import { Checkbox, TableCell, TableRow, Typography } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Cell } from './Cell.tsx';
import { faultOf, isChange, labelOf, storedText, type Edit, type PriceRow } from './edits.ts';
import type { TypeIn } from './use-edits.ts';

function Under({ edit, note }: { edit: Edit | undefined; note: string | false }): ReactElement {
  const fault = edit && faultOf(edit);
  const was = edit && isChange(edit) && `was ${storedText(edit.row, edit.column) || 'none'}`;
  return (
    <Typography
      variant="caption"
      component="div"
      color={fault ? 'error' : 'textSecondary'}
      sx={{ lineHeight: 1.3 }}
    >
      {fault ?? [note, was].filter(Boolean).join(', ')}
    </Typography>
  );
}

interface Props {
  row: PriceRow;
  price: Edit | undefined;
  stock: Edit | undefined;
  isSelected: boolean;
  select: (rows: PriceRow[], isSelected: boolean) => void;
  typeIn: TypeIn;
}

/** Memoised, so that a keystroke draws one row. */
export const GridRow = memo(function GridRow(props: Props): ReactElement {
  const { row, price, stock, isSelected, select, typeIn } = props;
  return (
    <TableRow selected={isSelected}>
      <TableCell className="tick">
        <Checkbox
          checked={isSelected}
          onChange={() => select([row], !isSelected)}
          slotProps={{ input: { 'aria-label': `Select ${labelOf(row)}` } }}
        />
      </TableCell>
      <TableCell>
        <strong>
          <bdi>{row.name}</bdi>
        </strong>{' '}
        <bdi>{row.variant_name}</bdi> {!row.is_active && <Badge label="Inactive" tone="red" />}
        <div className="narrow">
          <Soft>{row.sku}</Soft>
        </div>
      </TableCell>
      <TableCell className="wide">{row.sku}</TableCell>
      <TableCell className="wide">
        <bdi>{row.category_name}</bdi>
      </TableCell>
      <TableCell align="right" className="number">
        <Cell row={row} column="price" edit={price} typeIn={typeIn} />
        <Under edit={price} note={row.price_unit !== 'each' && `per ${row.price_unit}`} />
      </TableCell>
      <TableCell align="right" className="number">
        {row.stock !== null && <Cell row={row} column="stock" edit={stock} typeIn={typeIn} />}
        <Under
          edit={stock}
          note={row.stock === null ? 'not counted' : row.is_stock_shared && 'shared'}
        />
      </TableCell>
    </TableRow>
  );
});
