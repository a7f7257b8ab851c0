import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { PaymentPanel } from './PaymentPanel.tsx';

export default {
  decorators: [inStorefront],
  component: PaymentPanel,
  parameters: { width: 560 },
} satisfies Meta<typeof PaymentPanel>;

type Story = StoryObj<typeof PaymentPanel>;

export const Usual: Story = {};
