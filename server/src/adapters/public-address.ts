import ipaddr from 'ipaddr.js';

/** Whether the shop may connect to an IP address. */
export type AddressRule = (address: string) => boolean;

/** Not loopback, private, link-local, reserved, or any IPv6 form that wraps an IPv4 address. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  const isGlobal = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return isGlobal && parsed.range() === 'unicast';
}
