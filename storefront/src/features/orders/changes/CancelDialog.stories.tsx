import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../../../.storybook/in-storefront.tsx';
import { sampleOrder } from '../../../../../.storybook/samples.ts';
import { CancelDialog } from './CancelDialog.tsx';

export default {
  decorators: [inStorefront],
  component: CancelDialog,
  args: { order: sampleOrder(), reload: fn(), onDone: fn(), onClose: fn() },
} satisfies Meta<typeof CancelDialog>;

type Story = StoryObj<typeof CancelDialog>;

export const Asking: Story = {};

export const TooLate: Story = { args: { order: sampleOrder({ is_changeable: false }) } };
