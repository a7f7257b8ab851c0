import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function PhotoBatch(): ReactElement {
  return <Screen title="Add photos">{null}</Screen>;
}
