import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function PriceGrid(): ReactElement {
  return <Screen title="Prices and stock">{null}</Screen>;
}
