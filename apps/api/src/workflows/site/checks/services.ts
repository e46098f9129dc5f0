import { msg, t } from '@pallu/messages';
import { formatMoney, toRupees } from '@pallu/rules';
import type { Shop } from '../../../context';
import { claimVault, openVault } from '../../../maintenance/offsite';
import { openPictureBucket } from '../../../maintenance/pictures';
import type { Mailer, Messenger } from '../../../modules/messages';
import type { ConnectionName } from '../../../modules/site/connections';
import type { Finding } from '../../../modules/site/host';
import { readSettings } from '../../../modules/site/settings';
import { newId, newToken } from '../../../platform/ids';
import { BucketFailure, readObject, type Bucket } from '../../../platform/storage';
import { senderOf } from '../../messages/deliver-mail';
import { finding, tryOut, type Learnt } from './finding';
import { isOutage } from './outage';

async function probe(bucket: Bucket): Promise<Learnt> {
  const [name, content] = [newId(), Buffer.from(newToken())];
  // Listing comes first, since some servers create a missing bucket on a write.
  await bucket.list('checks');
  await bucket.put(`checks/${name}`, content);
  const readBack = await readObject(bucket, `checks/${name}`);
  const { isOnlyHidden } = await bucket.delete(`checks/${name}`);
  if (!readBack?.equals(content))
    throw new BucketFailure(msg('The storage bucket did not give back what was written.'));
  if (!isOnlyHidden) return t('A small file was written, read and deleted.');
  return {
    state: 'warning',
    detail: t('It only hides a deleted file, so old data stays and is charged for.'),
    advice: t('Give the bucket a lifecycle rule that deletes hidden and older versions.'),
  };
}

/** Only its own provider can vouch for mail from one of these. */
const FREE_MAIL = /@(gmail|yahoo|outlook|hotmail|icloud|rediffmail)\./i;
const OWN_SERVER = /\.(gmail|yahoo|outlook|office365|me|rediffmail)\.com$/i;

async function tryMail({ config, db }: Shop, mailer: Mailer): Promise<Learnt> {
  await mailer.check();
  const sender = senderOf(config, await readSettings(db));
  if (!FREE_MAIL.test(sender) || OWN_SERVER.test(new URL(config.smtpUrl ?? '').hostname))
    return t('The mail server took the sign-in.');
  return {
    state: 'warning',
    detail: t('Mail from {sender} through another company’s server may be refused or go to spam.', {
      sender,
    }),
    advice: t('Set MAIL_FROM to an address at your own domain, verified with your mail service.'),
  };
}

async function tryWhatsApp(messenger: Messenger): Promise<Learnt> {
  const templates = await messenger.listTemplates();
  const status = await messenger.numberStatus();
  if (status === 'CONNECTED')
    return t('It took the token. {count} of {total} templates are approved.', {
      count: templates.filter((template) => template.status === 'APPROVED').length,
      total: templates.length,
    });
  return {
    state: ['FLAGGED', 'RATE_LIMITED', 'UNKNOWN'].includes(status) ? 'warning' : 'failed',
    detail: t('WhatsApp gives the shop’s number as {status}.', { status }),
    advice: t(
      'If the number is new, register it with Meta, with a PIN. Otherwise look in WhatsApp Manager.',
    ),
  };
}

interface Service {
  name: string;
  /** Its name on the page where the owner connects it. */
  connection?: ConnectionName;
  /** What to check when it refuses. */
  advice: string;
  /** The variable that says where it is, if a host has to set one. */
  address?: string;
  /** What the shop does without it; nothing, if it need not be mentioned then. */
  without?: string;
  /** Sends nothing to anybody, and costs nothing. Absent unless the service is configured. */
  call: (() => Promise<Learnt>) | undefined;
  /** Tries only the keys, where `call` needs settings that she makes after connecting. */
  signIn?: () => Promise<Learnt>;
}

function servicesOf(shop: Shop): Service[] {
  const { config, db, mailer, gateway, courier, messenger, identityProvider, pictureHost } = shop;
  const pictureBucket = openPictureBucket(config);
  const checkHost = pictureHost.check?.bind(pictureHost);
  return [
    {
      name: t('Mail'),
      connection: 'mail',
      advice: t('Check {variable}.', { variable: 'SMTP_URL' }),
      address: 'SMTP_URL',
      without: t('No mail is sent, and nobody can reset a password.'),
      call: mailer && (() => tryMail(shop, mailer)),
    },
    {
      // eslint-disable-next-line pallu/words -- a brand
      name: 'Razorpay',
      connection: 'razorpay',
      advice: t('Check {first} and {second}.', {
        first: 'RAZORPAY_KEY_ID',
        second: 'RAZORPAY_KEY_SECRET',
      }),
      without: t('Shoppers pay by UPI or on delivery.'),
      call:
        gateway &&
        (async () => {
          await gateway.findLink({ id: newId(), gatewayId: null });
          const isTest = config.razorpay?.keyId.startsWith('rzp_test_');
          return isTest
            ? t('It took the keys. They are test keys, so no money moves.')
            : t('It took the keys.');
        }),
    },
    {
      // eslint-disable-next-line pallu/words -- a brand
      name: 'Shiprocket',
      connection: 'shiprocket',
      advice: t(
        'Check SHIPROCKET_EMAIL and SHIPROCKET_PASSWORD, and the pickup address in Settings.',
      ),
      without: t('Parcels are booked by hand.'),
      signIn: courier && (() => courier.walletBalance().then(() => t('It took the keys.'))),
      call:
        courier &&
        (async () => {
          await courier.pickupPoint((await readSettings(db)).parcels.pickupLocation);
          const wallet = formatMoney(toRupees(await courier.walletBalance()));
          return t('It knows the pickup address, and the wallet has {wallet}.', { wallet });
        }),
    },
    {
      name: 'WhatsApp',
      connection: 'whatsapp',
      advice: t('Check {first} and {second}.', {
        first: 'WHATSAPP_TOKEN',
        second: 'WHATSAPP_ACCOUNT_ID',
      }),
      without: t('Each message takes a tap.'),
      call: messenger && (() => tryWhatsApp(messenger)),
    },
    {
      name: t('Sign-in with {provider}', { provider: identityProvider?.name ?? '' }),
      advice: t('Check {variable}.', { variable: 'OIDC_ISSUER' }),
      address: 'OIDC_ISSUER',
      call:
        identityProvider &&
        (async () => {
          const attempt = {
            state: newToken(),
            nonce: newToken(),
            verifier: newToken() + newToken(),
          };
          await identityProvider.authorisationUrl(config.apiUrl, attempt);
          return t('The provider answers. Only a real sign-in proves the client’s secret.');
        }),
    },
    {
      name: t('Exchange rates'),
      advice: t('Check RATES_API_URL. Until then, the last rates are used.'),
      call: () => shop.rates.check().then(() => t('Today’s rates came.')),
    },
    {
      // eslint-disable-next-line pallu/words -- a brand
      name: 'Cloudinary',
      advice: t('Check {variable}.', { variable: 'CLOUDINARY_URL' }),
      call: checkHost && (() => checkHost().then(() => t('It took the keys.'))),
    },
    {
      name: t('Bucket for pictures'),
      advice: t('Check {variable}.', { variable: 'S3_URL' }),
      address: 'S3_URL',
      call: pictureBucket && (() => probe(pictureBucket)),
    },
    {
      name: t('Bucket for backups'),
      connection: 'backups',
      advice: t('Check {first} and {second}.', { first: 'BACKUP_S3_URL', second: 'BACKUP_KEY' }),
      address: 'BACKUP_S3_URL',
      call:
        config.offsite &&
        (async () => {
          const vault = openVault(config);
          const detail = await probe(vault.bucket);
          await claimVault(db, vault);
          return detail;
        }),
    },
  ];
}

function adviceFor({ advice, address }: Service, error: unknown): string {
  if (!isOutage(error)) return advice;
  return address
    ? t(
        'It is down, busy or out of reach, so try again later. If that lasts, check this machine’s network, and the host and port in {variable}.',
        { variable: address },
      )
    : t(
        'It is down, busy or out of reach, so try again later. If that lasts, check this machine’s network.',
      );
}

/** For what the owner has typed, who knows no variables. */
function plainAdvice(error: unknown): string {
  return isOutage(error)
    ? t('It did not answer. Check the details, or try again later.')
    : t('Check the details in Connections, and paste them again.');
}

export function tryConnection(shop: Shop, name: ConnectionName): Promise<Finding> {
  const service = servicesOf(shop).find(({ connection }) => connection === name);
  const call = service?.signIn ?? service?.call;
  if (!call) throw new Error(`${name} is not configured.`);
  return tryOut(name, plainAdvice, call);
}

export function checkServices(shop: Shop): Promise<Finding>[] {
  return servicesOf(shop).flatMap((service) => {
    const { name, without, call, connection } = service;
    const state = connection && shop.connector.describe(connection).state;
    const about = (found: Finding): Finding => ({ ...found, connection });
    if (call) {
      const advise = state === 'on' ? plainAdvice : (error: unknown) => adviceFor(service, error);
      return tryOut(name, advise, call).then(about);
    }
    if (state === 'lost') {
      const detail = t('This server cannot read the saved keys.');
      const advice = t(
        'Connect it again. Or bring `secrets.key` from the old server, and restart the shop.',
      );
      return Promise.resolve(about(finding(name, 'failed', detail, advice)));
    }
    return without ? Promise.resolve(about(finding(name, 'off', without))) : [];
  });
}
