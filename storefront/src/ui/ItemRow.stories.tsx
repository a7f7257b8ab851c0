import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { ARABIC, LONG_NAME, samplePicture } from '../../../.storybook/samples.ts';
import { ItemRow } from './ItemRow.tsx';

export default {
  decorators: [inStorefront],
  component: ItemRow,
  parameters: { width: 420 },
  render: (args) => (
    <ul>
      <ItemRow {...args} />
    </ul>
  ),
  args: {
    name: 'Clementines',
    image: samplePicture('darkorange'),
    variant: '2 lb bag',
    detail: '2 × $4.99',
    end: '$9.98',
  },
} satisfies Meta<typeof ItemRow>;

type Story = StoryObj<typeof ItemRow>;

export const Usual: Story = {};

export const Large: Story = { args: { large: true, to: '/productpage/1' } };

export const LongName: Story = { args: { name: LONG_NAME } };

export const ArabicName: Story = { args: { name: ARABIC.name, image: null } };
