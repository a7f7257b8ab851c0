import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_GOAT, SAMPLE_PRODUCTS, sampleOrder } from '../../../../.storybook/samples.ts';
import { toCartLine } from '../../stores/cart-line.ts';
import { CartLines } from './CartLines.tsx';
import { checkCart } from './check-cart.ts';

export default {
  decorators: [inStorefront],
  component: CartLines,
  parameters: { width: 560 },
  args: {
    editable: true,
    lines: checkCart(
      SAMPLE_PRODUCTS.map((product) => toCartLine(product, product.attributes[0], 3)),
      undefined,
    ),
  },
} satisfies Meta<typeof CartLines>;

type Story = StoryObj<typeof CartLines>;

export const Usual: Story = {};

export const GoneShortAndSoldOut: Story = {
  args: {
    lines: checkCart(
      SAMPLE_PRODUCTS.map((product) => toCartLine(product, product.attributes[0], 3)),
      SAMPLE_PRODUCTS.slice(1),
    ),
  },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/No longer sold.*Only 2 left.*Sold out/);
  },
};

export const TwoCuts: Story = {
  args: {
    lines: checkCart(
      [{ note: 'Small pieces' }, { choices: [2, 3] }].map((wishes) =>
        toCartLine(SAMPLE_GOAT, SAMPLE_GOAT.attributes[0], 2, wishes),
      ),
      [SAMPLE_GOAT],
    ),
  },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/Curry cut.*Small pieces.*Boneless, No fat/);
  },
};
export const SummaryWithPrices: Story = { args: { editable: false, quote: sampleOrder() } };
