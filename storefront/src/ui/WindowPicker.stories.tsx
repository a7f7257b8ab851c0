import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { SAMPLE_WINDOWS } from '../../../.storybook/samples.ts';
import { WindowPicker } from './WindowPicker.tsx';

export default {
  decorators: [inStorefront],
  component: WindowPicker,
  parameters: { width: 390 },
  args: { windows: SAMPLE_WINDOWS, chosen: SAMPLE_WINDOWS[1], onChoose: fn() },
} satisfies Meta<typeof WindowPicker>;

type Story = StoryObj<typeof WindowPicker>;

export const FirstWindowFull: Story = {
  async play({ canvas, userEvent, args }) {
    await expect(
      await canvas.findByLabelText('11 am – 2 pm Full', {}, { timeout: 10_000 }),
    ).toBeDisabled();
    await userEvent.click(canvas.getByLabelText('Monday, March 15'));
    await expect(args.onChoose).toHaveBeenCalledWith(SAMPLE_WINDOWS[3].id);
  },
};

export const FirstDayFull: Story = {
  args: {
    windows: SAMPLE_WINDOWS.map((each, index) => ({ ...each, is_full: index < 3 })),
    chosen: SAMPLE_WINDOWS[3],
  },
};
