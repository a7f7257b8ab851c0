import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { TextRow } from './TextRow.tsx';

const row = { id: '1', kind: 'product', context: 'Fresh Fruit', english: 'Dates', text: '' } as any;

export default {
  component: TextRow,
  decorators: [inBackOffice],
  args: { row, language: 'ar', value: '', isEdited: false, onChange: fn() },
} satisfies Meta<typeof TextRow>;

type Story = StoryObj<typeof TextRow>;

export const Missing: Story = {
  async play({ canvas }) {
    await expect(canvas.getByLabelText('Dates')).toHaveAttribute('dir', 'rtl');
  },
};

export const Outdated: Story = {
  args: { row: { ...row, is_outdated: true }, language: 'fr', value: 'Dattes' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Still right' }));
    await expect(args.onChange).toHaveBeenCalledWith('Dattes');
  },
};
