import type { Attribute } from '@asswad/sdk';

/** `about 4.5 lb`, for a variant that is sold by weight. */
export function estimatedWeight(
  variant: Attribute | undefined,
  quantity: number,
): string | undefined {
  if (!variant || variant.price_unit === 'each') return undefined;
  const weight = Number(variant.nominal_weight ?? 1) * quantity;
  return `about ${Number(weight.toFixed(3))} ${variant.price_unit}`;
}
