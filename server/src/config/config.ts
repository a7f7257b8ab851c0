import { resolve } from 'node:path';
import { GOOGLE_ISSUER, type GoogleClient } from '../adapters/google.ts';
import { isProxyRange, type TrustProxy } from '../http/client-address.ts';
import { StartError } from '../lib/errors.ts';

export interface Site {
  /** The setting that names its port, for messages. */
  portSetting: string;
  port: number;
  /** The public origin, without a last slash. */
  url: string;
  /** Every origin that a browser may know it by. */
  origins: string[];
}

export interface Config {
  host: string;
  shop: Site;
  admin: Site;
  api: Site;
  dataDir: string;
  backupDir: string;
  databaseUrl: string | undefined;
  ownerUsername: string;
  ownerPassword: string | undefined;
  sampleData: boolean;
  mail: { smtpUrl: string; from: string } | undefined;
  google: GoogleClient | undefined;
  trustProxy: TrustProxy;
  hasRateLimits: boolean;
  logLevel: string;
}

type Env = Record<string, string | undefined>;

/** An empty setting counts as none, as in a `.env` copied from the example. */
function text(env: Env, name: string): string | undefined {
  const value = env[name]?.trim();
  return value === '' ? undefined : value;
}

function choice(env: Env, name: string, choices: string[]): string | undefined {
  const value = text(env, name);
  if (value === undefined || choices.includes(value)) return value;
  throw new StartError(
    `${name} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}.`,
  );
}

/** The value is not repeated in the message, since it may hold a password. */
function address(env: Env, name: string, schemes: string[]): string | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  if (schemes.some((scheme) => value.startsWith(`${scheme}://`))) {
    if (URL.canParse(value)) return value;
    throw new StartError(
      `${name} is not a whole address. In a password, write # as %23, / as %2F and ? as %3F.`,
    );
  }
  throw new StartError(
    `${name} must be an address that starts with ${schemes.join(':// or ')}://.`,
  );
}

function site(env: Env, prefix: string, defaultPort: number): Site {
  const portSetting = `${prefix}_PORT`;
  const given = text(env, portSetting) ?? String(defaultPort);
  const port = Number(given);
  if (!/^\d+$/.test(given) || port < 1 || port > 65_535) {
    throw new StartError(
      `${portSetting} must be a port from 1 to 65535, not ${JSON.stringify(given)}.`,
    );
  }

  const publicUrl = address(env, `${prefix}_URL`, ['http', 'https']);
  const { origin, href } = new URL(publicUrl ?? `http://localhost:${port}`);
  if (href !== `${origin}/`) {
    throw new StartError(
      `${prefix}_URL must be an origin with no path, such as https://example.com.`,
    );
  }
  const twins = publicUrl ? [] : [origin.replace('localhost', '127.0.0.1')];
  return { portSetting, port, url: origin, origins: [origin, ...twins] };
}

function mail(env: Env, shop: Site): Config['mail'] {
  const smtpUrl = address(env, 'SMTP_URL', ['smtp', 'smtps']);
  const from = text(env, 'MAIL_FROM') ?? `no-reply@${new URL(shop.url).hostname}`;
  if (!/^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/.test(from)) {
    throw new StartError(
      'MAIL_FROM must be an address, such as "Asswad Grocery <shop@example.com>".',
    );
  }
  return smtpUrl ? { smtpUrl, from } : undefined;
}

function google(env: Env): Config['google'] {
  const [clientId, clientSecret] = [
    text(env, 'GOOGLE_CLIENT_ID'),
    text(env, 'GOOGLE_CLIENT_SECRET'),
  ];
  const issuer = address(env, 'GOOGLE_ISSUER', ['https', 'http']) ?? GOOGLE_ISSUER;
  if (!/^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/.test(issuer)) {
    throw new StartError('GOOGLE_ISSUER must start with https://, unless it is on this machine.');
  }
  if (clientId && clientSecret) return { clientId, clientSecret, issuer };
  if (!clientId && !clientSecret) return undefined;
  throw new StartError('GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET must be set together.');
}

function trustProxy(env: Env): TrustProxy {
  const value = text(env, 'TRUST_PROXY') ?? 'off';
  if (['off', 'false', '0'].includes(value)) return false;
  if (['on', 'true'].includes(value)) return 1;
  if (/^[1-9]$/.test(value)) return Number(value);
  const ranges = value.split(',').map((range) => range.trim());
  if (ranges.every(isProxyRange)) return ranges;
  throw new StartError(
    'TRUST_PROXY must be off, a number of proxies, or their addresses, such as loopback or 10.0.0.0/8.',
  );
}

function owner(env: Env): Pick<Config, 'ownerUsername' | 'ownerPassword'> {
  const ownerUsername = text(env, 'ADMIN_USERNAME') ?? 'owner';
  if (ownerUsername.length > 254)
    throw new StartError('ADMIN_USERNAME must have at most 254 characters.');
  const ownerPassword = env.ADMIN_PASSWORD === '' ? undefined : env.ADMIN_PASSWORD;
  if (ownerPassword !== undefined && (ownerPassword.length < 8 || ownerPassword.length > 256)) {
    throw new StartError('ADMIN_PASSWORD must have 8 to 256 characters.');
  }
  return { ownerUsername, ownerPassword };
}

export function readConfig(env: Env, defaultLogLevel = 'info'): Config {
  const sites = {
    shop: site(env, 'SHOP', 3000),
    admin: site(env, 'ADMIN', 3001),
    api: site(env, 'API', 8000),
  };
  for (const each of Object.values(sites)) {
    const first = Object.values(sites).find((other) => other.port === each.port);
    if (first && first !== each) {
      throw new StartError(`${first.portSetting} and ${each.portSetting} are both ${each.port}.`);
    }
  }
  const sampleData =
    choice(env, 'SAMPLE_DATA', ['0', '1']) ?? (env.NODE_ENV === 'production' ? '0' : '1');
  const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];
  const dataDir = resolve(text(env, 'DATA_DIR') ?? 'data');
  return {
    ...sites,
    ...owner(env),
    host: text(env, 'HOST') ?? '127.0.0.1',
    dataDir,
    backupDir: resolve(text(env, 'BACKUP_DIR') ?? resolve(dataDir, 'backups')),
    databaseUrl: address(env, 'DATABASE_URL', ['postgres', 'postgresql']),
    sampleData: sampleData === '1',
    mail: mail(env, sites.shop),
    google: google(env),
    trustProxy: trustProxy(env),
    hasRateLimits: choice(env, 'RATE_LIMITS', ['on', 'off']) !== 'off',
    logLevel: choice(env, 'LOG_LEVEL', logLevels) ?? defaultLogLevel,
  };
}
