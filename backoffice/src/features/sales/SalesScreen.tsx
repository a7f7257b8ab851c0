import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function SalesScreen(): ReactElement {
  return <Screen title="Sales and tax">{null}</Screen>;
}
