import { formatProductName, isNotHandSlaughtered, msg, t } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { halalFactsQuery } from '../../lib/halal-queries.ts';
import { useQuery } from '../../lib/use-query.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Notice } from '../../ui/Notice.tsx';
import type { DeliveryDetails } from './delivery-details.ts';

interface Props {
  isOn: boolean;
  /** Those in the cart. */
  products: Product[];
  onChange: (change: Partial<DeliveryDetails>) => void;
}

export default function HalalWish({ isOn, products, onChange }: Props): ReactElement {
  const meat = useQuery(isOn && halalFactsQuery).data?.meat_categories ?? [];
  const others = [...new Set(products)].filter(
    (product) => isOn && isNotHandSlaughtered(product, meat),
  );
  return (
    <>
      <Checkbox
        checked={isOn}
        onChange={(isTicked) => onChange({ hand_slaughtered_only: isTicked ? 'yes' : 'no' })}
      >
        {t('Hand-slaughtered only: replace meat with nothing else, now and next time')}
      </Checkbox>
      {others.length > 0 && (
        <Notice>
          {others.map(({ id, name, halal }) => (
            <p key={id}>
              {t(
                halal.slaughter
                  ? msg('{name} in your cart is machine-slaughtered.')
                  : msg('{name} in your cart does not say how it was slaughtered.'),
                { name: formatProductName(name) },
              )}
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
