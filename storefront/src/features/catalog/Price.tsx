import type { ReactElement } from 'react';
import { dollars } from '../../lib/format.ts';

/** A catalogue price, with the former one struck through where it was higher. */
export function Price({
  price,
  former,
}: {
  price: string;
  former: string | null | undefined;
}): ReactElement {
  return (
    <>
      <strong>{dollars(price)}</strong>
      {former && Number(former) > Number(price) && (
        <>
          {' '}
          <span className="visually-hidden">was</span> <s>{dollars(former)}</s>
        </>
      )}
    </>
  );
}
