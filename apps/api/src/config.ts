import { resolve } from 'node:path';
import { EMAIL_PATTERN, MIN_PASSWORD_LENGTH } from '@pallu/rules';
import { getDomain } from 'tldts';
import { z } from 'zod';

/** Its message names the variable at fault and is meant for whoever starts the shop. */
export class ConfigError extends Error {
  override name = 'ConfigError';
}

export interface Config {
  host: string;
  shopPort: number;
  adminPort: number;
  apiPort: number;
  shopUrl: string;
  adminUrl: string;
  apiUrl: string;
  dataDir: string;
  databaseUrl?: string;
  owner?: { email: string; password: string };
  smtpUrl?: string;
  mailFrom?: string;
  /** How many mails the mail server takes in a day. */
  mailsPerDay: number;
  cloudinaryUrl?: string;
  /** The bucket for pictures and video. */
  s3Url?: string;
  offsite?: { url: string; key: string };
  picturesAhead: boolean;
  ratesApiUrl: string;
  razorpay?: { apiUrl: string; keyId: string; keySecret: string; webhookSecret: string };
  shiprocket?: { apiUrl: string; email: string; password: string; webhookToken?: string };
  whatsApp?: Record<'apiUrl' | 'token' | 'phoneId' | 'accountId' | 'appSecret', string>;
  /** Push services besides the browsers' own. */
  pushOrigins: string[];
  /** Where webhooks may go besides public https addresses. */
  webhookOrigins: string[];
  oidc?: { issuer: string; name: string; clientId: string; clientSecret: string };
  dailyBackup: boolean;
  hostEmail?: string;
  heartbeatUrl?: string;
  /** For files that the proxy serves by itself. */
  publicDir?: string;
  rateLimits: boolean;
  trustProxy?: string;
  logLevel: string;
}

function port(fallback: number): z.ZodDefault<z.ZodCoercedNumber> {
  const error = 'must be a port number from 1 to 65535';
  return z.coerce.number({ error }).int(error).min(1, error).max(65_535, error).default(fallback);
}

function url(protocol: RegExp, example: string): z.ZodString {
  return z
    .string()
    .refine((value) => URL.canParse(value) && protocol.test(new URL(value).protocol), {
      error: `must be an address like ${example}`,
      abort: true,
    });
}

const origin = url(/^https?:$/, 'https://shop.example.com')
  .refine((value) => new URL(value).pathname === '/', 'must be an origin, without a path')
  .transform((value) => new URL(value).origin);

const originList = z
  .string()
  .transform((list) => list.split(',').map((each) => each.trim()))
  .pipe(z.array(origin))
  .default([]);

const BUCKET = 'https://key:secret@s3.example.com/bucket/folder?region=auto';

const bucket = url(/^https?:$/, BUCKET).refine((value) => {
  const { username, password, pathname } = new URL(value);
  return username !== '' && password !== '' && pathname.length > 1;
}, `must name the key, the secret and the bucket, as in ${BUCKET}`);

const MIN_BACKUP_KEY_LENGTH = 20;

const proxy = z.union([
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
]);

const variables = z.object({
  HOST: z.string().default('localhost'),
  SHOP_PORT: port(3000),
  ADMIN_PORT: port(3001),
  API_PORT: port(4000),
  SHOP_URL: origin.optional(),
  ADMIN_URL: origin.optional(),
  API_URL: origin.optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address like postgres://user:password@host/pallu')
    .optional(),
  OWNER_EMAIL: z.string().trim().regex(EMAIL_PATTERN, 'must be an email address').optional(),
  OWNER_PASSWORD: z
    .string()
    .min(MIN_PASSWORD_LENGTH, `must have at least ${MIN_PASSWORD_LENGTH} characters`)
    .optional(),
  SMTP_URL: url(/^smtps?:$/, 'smtps://user:password@mail.example.com').optional(),
  MAIL_FROM: z.string().regex(EMAIL_PATTERN, 'must be an email address').optional(),
  MAILS_PER_DAY: z.coerce
    .number({ error: 'must be a number' })
    .min(2, 'must be 2 or more')
    .default(300),
  CLOUDINARY_URL: url(/^cloudinary:$/, 'cloudinary://key:secret@cloud').optional(),
  S3_URL: bucket.optional(),
  BACKUP_S3_URL: bucket.optional(),
  BACKUP_KEY: z
    .string()
    .min(MIN_BACKUP_KEY_LENGTH, `must have at least ${MIN_BACKUP_KEY_LENGTH} characters`)
    .optional(),
  PICTURES_AHEAD: z.enum(['on', 'off'], 'must be on or off').default('on'),
  RATES_API_URL: origin.default('https://api.frankfurter.dev'),
  RAZORPAY_API_URL: origin.default('https://api.razorpay.com'),
  RAZORPAY_KEY_ID: z.string().optional(),
  RAZORPAY_KEY_SECRET: z.string().optional(),
  RAZORPAY_WEBHOOK_SECRET: z.string().optional(),
  SHIPROCKET_API_URL: url(/^https?:$/, 'https://apiv2.shiprocket.in')
    .transform((value) => new URL(value).origin)
    .default('https://apiv2.shiprocket.in'),
  SHIPROCKET_EMAIL: z.string().optional(),
  SHIPROCKET_PASSWORD: z.string().optional(),
  SHIPROCKET_WEBHOOK_TOKEN: z.string().optional(),
  WHATSAPP_API_URL: url(/^https?:$/, 'https://graph.facebook.com/v26.0')
    .transform((value) => value.replace(/\/$/, ''))
    .default('https://graph.facebook.com/v26.0'),
  WHATSAPP_TOKEN: z.string().optional(),
  WHATSAPP_PHONE_ID: z.string().optional(),
  WHATSAPP_ACCOUNT_ID: z.string().optional(),
  WHATSAPP_APP_SECRET: z.string().optional(),
  PUSH_ORIGINS: originList,
  WEBHOOK_ORIGINS: originList,
  OIDC_ISSUER: url(/^https?:$/, 'https://accounts.google.com').default(
    'https://accounts.google.com',
  ),
  OIDC_NAME: z.string().default('Google'),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  DAILY_BACKUP: z.enum(['on', 'off'], 'must be on or off').optional(),
  HOST_EMAIL: z.string().trim().regex(EMAIL_PATTERN, 'must be an email address').optional(),
  HEARTBEAT_URL: url(/^https?:$/, 'https://monitor.example.com/ping/1234').optional(),
  PUBLIC_DIR: z.string().optional(),
  TRUST_PROXY: z
    .string()
    .refine(
      (list) => list.split(',').every((each) => proxy.safeParse(each.trim()).success),
      'must be loopback, or addresses or ranges separated by commas',
    )
    .optional(),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

type Variables = z.output<typeof variables>;

/** Variables that mean something only together: all of them by their new names, or nothing. */
function together<Key extends string>(
  values: Variables,
  names: Record<Key, keyof Variables>,
): Record<Key, string> | undefined {
  const entries = Object.entries<keyof Variables>(names);
  const missing = entries.filter(([, name]) => values[name] === undefined);
  if (missing.length === entries.length) return undefined;
  if (missing.length > 0) {
    const all = entries.map(([, name]) => name).join(', ');
    throw new ConfigError(
      `${missing.map(([, name]) => name).join(' and ')} must be set too: ${all} go together.`,
    );
  }
  return Object.fromEntries(entries.map(([key, name]) => [key, values[name]])) as Record<
    Key,
    string
  >;
}

function offsiteOf({ BACKUP_S3_URL: url, BACKUP_KEY: key }: Variables): Config['offsite'] {
  if (!url) return undefined;
  if (key) return { url, key };
  throw new ConfigError(
    'BACKUP_KEY must be set too: it encrypts the backups. Make one with `openssl rand -base64 24`, and keep a copy off this machine.',
  );
}

function checkOrigins(origins: string[]): void {
  if (new Set(origins).size < origins.length) {
    throw new ConfigError('SHOP_URL, ADMIN_URL and API_URL must be three different origins.');
  }
  const sites = origins.map((each) => {
    const { protocol, hostname } = new URL(each);
    return protocol + (getDomain(hostname, { allowPrivateDomains: true }) ?? hostname);
  });
  if (new Set(sites).size > 1) {
    throw new ConfigError(
      'SHOP_URL, ADMIN_URL and API_URL must share one scheme and one domain, such as shop., admin. and api.example.com, or browsers will not send the sign-in cookie.',
    );
  }
}

export function loadConfig(env: Record<string, string | undefined> = process.env): Config {
  const given = Object.entries(env).filter(([, value]) => value !== '');
  const { data: values, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
    throw new ConfigError(problems.join(' '));
  }

  const shopUrl = values.SHOP_URL ?? `http://localhost:${values.SHOP_PORT}`;
  const adminUrl = values.ADMIN_URL ?? `http://localhost:${values.ADMIN_PORT}`;
  const apiUrl = values.API_URL ?? `http://localhost:${values.API_PORT}`;
  checkOrigins([shopUrl, adminUrl, apiUrl]);

  const razorpay = together(values, {
    keyId: 'RAZORPAY_KEY_ID',
    keySecret: 'RAZORPAY_KEY_SECRET',
    webhookSecret: 'RAZORPAY_WEBHOOK_SECRET',
  });
  const shiprocket = together(values, {
    email: 'SHIPROCKET_EMAIL',
    password: 'SHIPROCKET_PASSWORD',
  });
  const whatsApp = together(values, {
    token: 'WHATSAPP_TOKEN',
    phoneId: 'WHATSAPP_PHONE_ID',
    accountId: 'WHATSAPP_ACCOUNT_ID',
    appSecret: 'WHATSAPP_APP_SECRET',
  });
  const oidc = together(values, { clientId: 'OIDC_CLIENT_ID', clientSecret: 'OIDC_CLIENT_SECRET' });
  return {
    host: values.HOST,
    shopPort: values.SHOP_PORT,
    adminPort: values.ADMIN_PORT,
    apiPort: values.API_PORT,
    shopUrl,
    adminUrl,
    apiUrl,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    owner: together(values, { email: 'OWNER_EMAIL', password: 'OWNER_PASSWORD' }),
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    mailsPerDay: values.MAILS_PER_DAY,
    cloudinaryUrl: values.CLOUDINARY_URL,
    s3Url: values.S3_URL,
    offsite: offsiteOf(values),
    picturesAhead: values.PICTURES_AHEAD === 'on',
    ratesApiUrl: values.RATES_API_URL,
    razorpay: razorpay && { ...razorpay, apiUrl: values.RAZORPAY_API_URL },
    shiprocket: shiprocket && {
      ...shiprocket,
      apiUrl: values.SHIPROCKET_API_URL,
      webhookToken: values.SHIPROCKET_WEBHOOK_TOKEN,
    },
    whatsApp: whatsApp && { ...whatsApp, apiUrl: values.WHATSAPP_API_URL },
    pushOrigins: values.PUSH_ORIGINS,
    webhookOrigins: values.WEBHOOK_ORIGINS,
    oidc: oidc && { ...oidc, issuer: values.OIDC_ISSUER, name: values.OIDC_NAME },
    dailyBackup: values.DAILY_BACKUP ? values.DAILY_BACKUP === 'on' : !values.DATABASE_URL,
    hostEmail: values.HOST_EMAIL,
    heartbeatUrl: values.HEARTBEAT_URL,
    publicDir: values.PUBLIC_DIR && resolve(values.PUBLIC_DIR),
    rateLimits: values.RATE_LIMITS === 'on',
    trustProxy: values.TRUST_PROXY,
    logLevel: values.LOG_LEVEL,
  };
}
