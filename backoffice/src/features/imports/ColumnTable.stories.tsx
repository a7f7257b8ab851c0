import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { ColumnTable } from './ColumnTable.tsx';

const preview = {
  headings: ['Item Name', 'Price', 'Shelf'],
  columns: ['name', 'price', 'ignore'],
  first_rows: [['Sample Dates 2 lb', '12.99', 'Dried fruit']],
  unused_columns: ['Shelf'],
} as any;

export default {
  component: ColumnTable,
  decorators: [inBackOffice],
  args: { preview, columns: preview.columns, onChange: fn() },
} satisfies Meta<typeof ColumnTable>;

export const PlacingAnUnusedColumn: StoryObj<typeof ColumnTable> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Shelf' }));
    await userEvent.selectOptions(document.activeElement!, 'category');
    await expect(args.onChange).toHaveBeenCalledWith(['name', 'price', 'category']);
  },
};
