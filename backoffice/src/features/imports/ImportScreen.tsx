import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function ImportScreen(): ReactElement {
  return <Screen title="Import">{null}</Screen>;
}
