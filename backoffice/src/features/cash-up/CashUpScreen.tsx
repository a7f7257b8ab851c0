import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function CashUpScreen(): ReactElement {
  return <Screen title="Cash-up">{null}</Screen>;
}
