import { msg, type Phrase, type Words } from '@pallu/messages';
import { EMAIL_PATTERN } from '@pallu/rules';
import { invalid } from '../../../platform/errors';
import type { Webhook } from '../host';

export const CONNECTION_NAMES = ['razorpay', 'mail', 'whatsapp', 'shiprocket', 'backups'] as const;
export type ConnectionName = (typeof CONNECTION_NAMES)[number];

/** By a field's name. */
export type Values = Record<string, string>;

interface Field {
  label: Words;
  /** Only a plain one is shown again. One that is made up is a secret that the shop suggests. */
  kind: 'plain' | 'secret' | 'made-up';
  pattern?: RegExp;
  usual?: string;
}

interface Service {
  title: Words;
  /** The part of the shop's configuration that it fills. */
  setting: 'razorpay' | 'smtpUrl' | 'whatsApp' | 'shiprocket' | 'offsite';
  whereToFind: Phrase;
  /** Each is named as the variable that it stands for, unless `join` makes it part of one. */
  fields: Record<string, Field>;
  join?: (values: Values) => Values;
  whatToCopy?: Phrase;
  webhook?: Webhook;
  /** Keys that are replaced are kept for a while, for what was begun with them. */
  finishesItsWork?: true;
}

const PRINTABLE = /^[ -~]+$/;
const LONG_ENOUGH = /^.{20,}$/;
const DIGITS = /^\d+$/;

function signIn(user = '', password = ''): string {
  return `${encodeURIComponent(user)}:${encodeURIComponent(password)}`;
}

/* eslint-disable pallu/words -- brands, and labels as each service's own screens have them */
export const CONNECTIONS: Record<ConnectionName, Service> = {
  razorpay: {
    title: 'Razorpay',
    setting: 'razorpay',
    whereToFind: msg(
      'In Razorpay, open Account & Settings, then API Keys, and make a live key. Keep automatic capture on.',
    ),
    fields: {
      RAZORPAY_KEY_ID: { label: 'Key ID', kind: 'plain', pattern: /^rzp_(live|test)_\w+$/ },
      RAZORPAY_KEY_SECRET: { label: 'Key Secret', kind: 'secret' },
      RAZORPAY_WEBHOOK_SECRET: { label: 'Webhook Secret', kind: 'made-up', pattern: LONG_ENOUGH },
    },
    whatToCopy: msg(
      'In Razorpay, open Webhooks and paste these two. Tick payment_link.paid, payment.captured, refund.processed and refund.failed.',
    ),
    webhook: 'razorpay',
    finishesItsWork: true,
  },
  mail: {
    title: msg('Mail'),
    setting: 'smtpUrl',
    whereToFind: msg(
      'Your mail service shows these under SMTP. For Gmail, the server is smtp.gmail.com, and you need an app password.',
    ),
    fields: {
      host: { label: 'SMTP server', kind: 'plain', pattern: /^[a-z\d.-]+$/i },
      port: { label: 'SMTP port', kind: 'plain', pattern: /^[1-9]\d{1,4}$/, usual: '587' },
      user: { label: 'SMTP user', kind: 'plain' },
      smtpPassword: { label: 'SMTP password', kind: 'secret' },
      MAIL_FROM: { label: msg('Send mail from'), kind: 'plain', pattern: EMAIL_PATTERN },
    },
    join: ({ host = '', port = '', user, smtpPassword }) => ({
      SMTP_URL: `${port === '465' ? 'smtps' : 'smtp'}://${signIn(user, smtpPassword)}@${host}:${port}`,
    }),
  },
  whatsapp: {
    title: 'WhatsApp',
    setting: 'whatsApp',
    whereToFind: msg(
      'In your app on Meta for Developers, API Setup has the two IDs, and App settings has the secret. Make a permanent token in Business settings, under System users.',
    ),
    fields: {
      WHATSAPP_PHONE_ID: { label: 'Phone number ID', kind: 'plain', pattern: DIGITS },
      WHATSAPP_ACCOUNT_ID: { label: 'Business Account ID', kind: 'plain', pattern: DIGITS },
      WHATSAPP_APP_SECRET: { label: 'App secret', kind: 'secret' },
      WHATSAPP_TOKEN: { label: 'Access token', kind: 'secret' },
    },
    whatToCopy: msg(
      'After you connect, paste this link in Meta as the callback URL. The verify token is then in Settings, under WhatsApp.',
    ),
    webhook: 'whatsapp',
  },
  shiprocket: {
    title: 'Shiprocket',
    setting: 'shiprocket',
    whereToFind: msg(
      'In Shiprocket, open Settings, then API, and add an API user with all modules. Give that user’s email and password, not your own.',
    ),
    fields: {
      SHIPROCKET_EMAIL: { label: 'API user email', kind: 'plain', pattern: EMAIL_PATTERN },
      SHIPROCKET_PASSWORD: { label: 'API user password', kind: 'secret' },
      SHIPROCKET_WEBHOOK_TOKEN: { label: 'x-api-key', kind: 'made-up', pattern: LONG_ENOUGH },
    },
    whatToCopy: msg(
      'In Shiprocket, open Webhooks and paste these two. If it refuses the link, skip this step.',
    ),
    webhook: 'courier',
  },
  backups: {
    title: msg('Bucket for backups'),
    setting: 'offsite',
    whereToFind: msg(
      'A bucket is storage on the internet. Make a private one with Cloudflare R2, Backblaze B2 or Amazon S3, and a key that can read, write and delete in it.',
    ),
    fields: {
      endpoint: {
        label: 'S3 endpoint',
        kind: 'plain',
        pattern: /^(https?:\/\/)?[a-z\d.-]+(:\d+)?(\/\S*)?$/i,
      },
      bucket: { label: 'Bucket name', kind: 'plain', pattern: /^\w[\w.-]*(\/\w[\w.-]*)*$/ },
      region: { label: 'Region', kind: 'plain', pattern: /^[\w-]+$/, usual: 'auto' },
      keyId: { label: 'Access key ID', kind: 'plain' },
      secret: { label: 'Secret access key', kind: 'secret' },
      BACKUP_KEY: { label: 'BACKUP_KEY', kind: 'made-up', pattern: LONG_ENOUGH },
    },
    join: ({ endpoint = '', bucket = '', region = '', keyId, secret }) => {
      const scheme = /^http:/i.test(endpoint) ? 'http' : 'https';
      // Some providers show the bucket's name after it.
      const host = endpoint.toLowerCase().replace(/^https?:\/\/|\/.*/g, '');
      return {
        BACKUP_S3_URL: `${scheme}://${signIn(keyId, secret)}@${host}/${bucket}?region=${region}`,
      };
    },
    whatToCopy: msg(
      'Keep a copy of BACKUP_KEY and the details above, away from the server. Nobody can open your backups without them. If this bucket has your backups already, use the key that you kept.',
    ),
  },
};
/* eslint-enable pallu/words */

/** Only the service's own fields, less those that the environment has. */
export function readValues(name: ConnectionName, typed: Values, environment: Values): Values {
  const values: Values = {};
  for (const [field, { pattern = PRINTABLE }] of Object.entries(CONNECTIONS[name].fields)) {
    if (field in environment) continue;
    const value = typed[field]?.trim() ?? '';
    if (!PRINTABLE.test(value) || !pattern.test(value))
      throw invalid(`values.${field}`, msg('This is missing or not right. Please copy it again.'));
    values[field] = value;
  }
  return values;
}

/** As a host would have written them. */
export function variablesOf(name: ConnectionName, values: Values): Values {
  return { ...values, ...CONNECTIONS[name].join?.(values) };
}
