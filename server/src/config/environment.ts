// Every setting that is read from the environment. A message follows the setting's name, and never
// repeats an address, which may hold a password.
import { z } from 'zod';
import { isProxyRange, type TrustProxy } from '../http/client-address.ts';

/** An empty setting counts as none, as in a `.env` copied from the example. */
const setting = <Type extends z.ZodType>(type: Type): z.ZodType<z.output<Type> | undefined> =>
  z.preprocess((value: string | undefined) => value?.trim() || undefined, type.optional());

const choice = <const Choice extends string>(...choices: Choice[]): z.ZodType<Choice | undefined> =>
  setting(
    z.enum(choices, {
      error: ({ input }) => `must be one of ${choices.join(', ')}, not ${JSON.stringify(input)}.`,
    }),
  );

const address = (...schemes: string[]): z.ZodString =>
  z
    .string()
    .regex(new RegExp(`^(${schemes.join('|')})://`), {
      error: `must be an address that starts with ${schemes.join(':// or ')}://.`,
      abort: true,
    })
    .refine((value) => URL.canParse(value), {
      error: 'is not a whole address. In a password, write # as %23, / as %2F and ? as %3F.',
      abort: true,
    });

const text = setting(z.string());
const origin = setting(
  address('http', 'https').refine(
    (value) => new URL(value).href === `${new URL(value).origin}/`,
    'must be an origin with no path, such as https://example.com.',
  ),
);
const port = setting(
  z
    .string()
    .refine((value) => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= 65_535, {
      error: ({ input }) => `must be a port from 1 to 65535, not ${JSON.stringify(input)}.`,
    })
    .transform(Number),
);

const bucket = setting(
  z.string().regex(/^s3:\/\/[\w.-]+(\/.*)?$/, 'must be of the form s3://bucket/prefix.'),
);

function toTrustProxy(value: string): TrustProxy {
  if (['off', 'false', '0'].includes(value)) return false;
  if (['on', 'true'].includes(value)) return 1;
  return /^[1-9]$/.test(value) ? Number(value) : value.split(',').map((range) => range.trim());
}

export const ENVIRONMENT = z.object({
  NODE_ENV: text,
  HOST: text,
  SHOP_PORT: port,
  ADMIN_PORT: port,
  API_PORT: port,
  SHOP_URL: origin,
  ADMIN_URL: origin,
  API_URL: origin,
  DATA_DIR: text,
  BACKUP_DIR: text,
  BACKUP_URL: bucket,
  BACKUP_PASSPHRASE: setting(z.string().min(12, 'must have at least 12 characters.')),
  PICTURES_URL: bucket,
  S3_ENDPOINT: setting(address('https', 'http')),
  AWS_REGION: text,
  AWS_ACCESS_KEY_ID: text,
  AWS_SECRET_ACCESS_KEY: text,
  METRICS_TOKEN: text,
  DATABASE_URL: setting(address('postgres', 'postgresql')),
  ADMIN_USERNAME: setting(z.string().max(254, 'must have at most 254 characters.')),
  ADMIN_PASSWORD: z
    .string()
    .regex(/^(.{8,256})?$/s, 'must have 8 to 256 characters.')
    .optional(),
  SAMPLE_DATA: choice('0', '1'),
  SMTP_URL: setting(address('smtp', 'smtps')),
  MAIL_FROM: setting(
    z
      .string()
      .regex(
        /^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
        'must be an address, such as "Asswad Grocery <shop@example.com>".',
      ),
  ),
  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  GOOGLE_ISSUER: setting(
    address('https', 'http').regex(
      /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/,
      'must start with https://, unless it is on this machine.',
    ),
  ),
  TRUST_PROXY: setting(
    z
      .string()
      .transform(toTrustProxy)
      .refine(
        (trusted) => !Array.isArray(trusted) || trusted.every(isProxyRange),
        'must be off, a number of proxies, or their addresses, such as loopback or 10.0.0.0/8.',
      ),
  ),
  RATE_LIMITS: choice('on', 'off'),
  WEBHOOKS_ALLOW_PRIVATE: choice('0', '1'),
  LOG_LEVEL: choice('debug', 'info', 'warn', 'error', 'silent'),
});
