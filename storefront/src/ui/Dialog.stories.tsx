import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Dialog } from './Dialog.tsx';

export default {
  decorators: [inStorefront],
  component: Dialog,
  args: { title: 'A question', onClose: fn(), children: <p>What it is about.</p> },
} satisfies Meta<typeof Dialog>;

type Story = StoryObj<typeof Dialog>;

export const Open: Story = {};
