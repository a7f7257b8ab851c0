import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_SETTINGS, sampleItem, sampleOrder } from '../../../../.storybook/samples.ts';
import { settingsQuery } from '../../lib/public-queries.ts';
import { OrderView } from './OrderView.tsx';

export default {
  decorators: [inStorefront],
  component: OrderView,
  parameters: { width: 640, answers: [[settingsQuery, SAMPLE_SETTINGS]] },
  args: { order: sampleOrder(), update: fn() },
} satisfies Meta<typeof OrderView>;

type Story = StoryObj<typeof OrderView>;

export const Changeable: Story = {};

export const TooLate: Story = { args: { order: sampleOrder({ is_changeable: false }) } };

export const AboveTheLimit: Story = {
  args: { order: sampleOrder({ call_above: '30.00', needs_call: true }) },
};

export const PackedAndOverpaid: Story = {
  args: {
    order: sampleOrder({
      status: 'completed',
      is_changeable: false,
      items: [
        sampleItem({ ordered_quantity: 3 }),
        sampleItem({ id: 2, name: 'Lamb', variant_name: null, quantity: 0, line_total: '0.00' }),
        sampleItem({
          id: 3,
          name: 'Goat',
          variant_name: null,
          price: '9.99',
          price_unit: 'kg',
          weight: '1.901',
          detail: 'Quantity 2, 1.901 kg × $9.99/kg',
          line_total: '18.99',
          instead_of: 'Lamb',
        }),
      ],
      amount_paid: '35.00',
      balance_due: '-2.05',
      payments: [
        {
          id: 1,
          at: '2027-03-14T21:00:00.000Z',
          amount: '35.00',
          change: '0.00',
          method: 'cash',
          reference: '',
          taken_by: null,
          note: '',
        },
      ],
      invoices: [1, 2].map((number) => ({
        number,
        revision: number,
        issued_at: '2027-03-14T21:00:00.000Z',
      })),
    }),
  },
  async play({ canvas, canvasElement }) {
    await canvas.findByText('Earlier invoice 1', {}, { timeout: 10_000 });
    await expect(canvasElement).toHaveTextContent('Paid$35.00We owe you$2.05');
  },
};
