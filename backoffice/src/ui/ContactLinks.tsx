import { Link } from '@mui/material';
import type { ReactElement } from 'react';

const TARGET = { display: 'inline-block', py: 0.5 };

/** Dials the first number in what was typed, without an extension that follows it. */
export function PhoneLink({ number }: { number: string }): ReactElement {
  const dialled = /\+?[\d\s().-]{7,}/.exec(number)?.[0].replace(/[^\d+]/g, '');
  if (!dialled) return <bdi>{number}</bdi>;
  return (
    <Link href={`tel:${dialled}`} sx={TARGET}>
      {number}
    </Link>
  );
}

/** Encoded, since a `?` in an address would otherwise add recipients or text to the mail. */
export const mailtoOf = (address: string): string =>
  `mailto:${encodeURIComponent(address).replace('%40', '@')}`;

export function EmailLink({ address }: { address: string }): ReactElement {
  return (
    <Link href={mailtoOf(address)} sx={TARGET}>
      {address}
    </Link>
  );
}
