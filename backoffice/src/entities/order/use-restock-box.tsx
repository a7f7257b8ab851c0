import { useState, type ReactElement } from 'react';
import { Soft } from '../../ui/Panel.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

/** Asks whether goods that leave an order go back on the shelf, or are written off. */
export function useRestockBox(
  isTickedAtFirst: boolean,
  goods: string,
): [restock: boolean, box: ReactElement] {
  const [restock, setRestock] = useState(isTickedAtFirst);
  return [
    restock,
    <div key="restock">
      <Toggle label={`Put ${goods} back on sale`} checked={restock} onChange={setRestock} />
      {!restock && <Soft>They are written off, as spoiled or missing.</Soft>}
    </div>,
  ];
}
