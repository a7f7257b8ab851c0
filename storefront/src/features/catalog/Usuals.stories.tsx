import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { sampleProduct } from '../../../../.storybook/samples.ts';
import Usuals from './Usuals.tsx';

export default {
  decorators: [inStorefront],
  component: Usuals,
  args: { userId: 1 },
} satisfies Meta<typeof Usuals>;

type Story = StoryObj<typeof Usuals>;

const SIX = [1, 2, 3, 4, 5, 6].map((id) => sampleProduct({ id }));

export const Loaded: Story = {
  parameters: { answers: [[{ key: ['usuals', 1] }, SIX]] },
  async play({ canvas, userEvent }) {
    await expect(canvas.getAllByRole('article')).toHaveLength(4);
    await userEvent.click(canvas.getByRole('button', { name: 'Show all 6 usuals' }));
    await expect(canvas.getAllByRole('article')).toHaveLength(6);
  },
};

export const Failed: Story = { parameters: { fails: true } };
