import ipaddr from 'ipaddr.js';

/** Who may name the client in X-Forwarded-For: nobody, the nearest so many proxies, or those at these addresses. */
export type TrustProxy = false | number | string[];

export function isProxyRange(range: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(range)) return true;
  return (
    /[.:]/.test(range) &&
    !range.endsWith('/0') &&
    (ipaddr.isValid(range) || ipaddr.isValidCIDR(range))
  );
}

/** One household has a whole /64 of IPv6 to choose from, so that counts as one address. */
export function clientAddress(ip: string): string {
  if (!ip.includes(':')) return ip;
  // Some proxies add the port.
  if (!ipaddr.isValid(ip)) return ip.replace(/:\d+$/, '');
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
