import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { SAMPLE_GOAT, sampleProduct } from '../../../.storybook/samples.ts';
import WishesDialog from './WishesDialog.tsx';

export default {
  decorators: [inStorefront],
  component: WishesDialog,
  args: { product: SAMPLE_GOAT, wishes: {}, onSave: fn(), onClose: fn() },
} satisfies Meta<typeof WishesDialog>;
type Story = StoryObj<typeof WishesDialog>;

export const Cut: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox', { name: 'No fat' }));
    await userEvent.type(canvas.getByRole('textbox'), 'Small pieces {Enter}');
    await expect(args.onSave).toHaveBeenCalledWith({ choices: [1, 3], note: 'Small pieces' });
  },
};
export const NoteAlone: Story = {
  args: { product: sampleProduct(), wishes: { note: 'Ripe ones' } },
};
