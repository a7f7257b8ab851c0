import { expect, test } from 'vitest';
import { isPublicAddress } from './public-address.ts';

test('only addresses of the open internet are public', () => {
  const open = ['8.8.8.8', '172.32.0.1', '2606:4700::1111'];
  const closed =
    `0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1
    224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 ::ffff:127.0.0.1 ::7f00:1 64:ff9b::a00:1
    2002:a00:1:: 2001::1 shop`.split(/\s+/);
  expect([...open, ...closed].filter(isPublicAddress)).toEqual(open);
});
