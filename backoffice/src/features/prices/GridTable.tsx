import { Card, Checkbox, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { DenseTable } from '../../ui/DenseTable.tsx';
import { cellKey, rowKey, type PriceRow } from './edits.ts';
import { GridRow } from './GridRow.tsx';
import type { Editing } from './use-edits.ts';
import type { Rows } from './use-rows.ts';

const COLUMNS = {
  '&& .tick': { width: 42, p: 0 },
  '& .wide': { minWidth: '8rem' },
  '& .number': { width: { xs: '1%', md: '13.5rem' } },
  '& td.number': { verticalAlign: { xs: 'top', md: 'middle' } },
};

interface Props extends Pick<Rows, 'selected' | 'select'> {
  rows: PriceRow[];
  editing: Editing;
}

export function GridTable({ rows, selected, select, editing }: Props): ReactElement {
  const ticked = rows.filter((row) => selected.has(rowKey(row))).length;
  return (
    <Card>
      <DenseTable aria-label="Prices and stock" sx={COLUMNS}>
        <TableHead>
          <TableRow>
            <TableCell className="tick">
              <Checkbox
                checked={ticked === rows.length}
                onChange={() => select(rows, ticked < rows.length)}
                slotProps={{ input: { 'aria-label': 'Select this page' } }}
              />
            </TableCell>
            <TableCell>Product</TableCell>
            <TableCell className="wide">SKU</TableCell>
            <TableCell className="wide">Category</TableCell>
            <TableCell align="right" className="number">
              Price, $
            </TableCell>
            <TableCell align="right" className="number">
              Stock
            </TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <GridRow
              key={rowKey(row)}
              row={row}
              price={editing.edits.get(cellKey(row, 'price'))}
              stock={editing.edits.get(cellKey(row, 'stock'))}
              isSelected={selected.has(rowKey(row))}
              select={select}
              typeIn={editing.typeIn}
            />
          ))}
        </TableBody>
      </DenseTable>
    </Card>
  );
}
