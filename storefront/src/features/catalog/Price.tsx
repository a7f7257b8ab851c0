import type { Attribute } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { dollars } from '../../lib/format.ts';

type Unit = Pick<Attribute, 'price_unit' | 'price_per_kg'>;

/** What follows the amount of something sold by weight: `/lb ($19.82/kg)`. */
function perUnit(unit: Unit | undefined): string {
  if (!unit || unit.price_unit === 'each') return '';
  return `/${unit.price_unit}${unit.price_per_kg ? ` (${dollars(unit.price_per_kg)}/kg)` : ''}`;
}

export const unitPrice = (price: string, unit: Unit | undefined): string =>
  dollars(price) + perUnit(unit);

/** A catalogue price, with the former one struck through where it was higher. */
export function Price({
  price,
  variant,
}: {
  price: string;
  variant: Attribute | undefined;
}): ReactElement {
  const former = variant?.originalPrice;
  return (
    <>
      <span>
        <strong>{dollars(price)}</strong>
        {perUnit(variant)}
      </span>
      {former && Number(former) > Number(price) && (
        <>
          {' '}
          <span className="visually-hidden">was</span> <s>{dollars(former)}</s>
        </>
      )}
    </>
  );
}
