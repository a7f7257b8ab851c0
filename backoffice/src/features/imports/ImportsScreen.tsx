import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function ImportsScreen(): ReactElement {
  return <Screen title="Import">{null}</Screen>;
}
