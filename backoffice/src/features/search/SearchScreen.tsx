import type { ReactElement } from 'react';
import { Screen } from '../../ui/Screen.tsx';

export function SearchScreen(): ReactElement {
  return <Screen title="Search">{null}</Screen>;
}
