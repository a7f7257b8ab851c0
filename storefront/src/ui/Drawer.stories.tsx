import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { MenuList } from './MenuList.tsx';
import { Drawer } from './Drawer.tsx';

export default {
  decorators: [inStorefront],
  component: Drawer,
  args: {
    title: 'Asswad Grocery',
    children: <MenuList entries={[{ label: 'Shop', to: '/shop' }]} />,
  },
} satisfies Meta<typeof Drawer>;

type Story = StoryObj<typeof Drawer>;

export const Closed: Story = {};

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByRole('button', { name: 'Close menu' })).toHaveFocus();
  },
};
