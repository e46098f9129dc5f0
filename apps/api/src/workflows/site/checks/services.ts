import { msg, t } from '@pallu/messages';
import { formatMoney, toRupees } from '@pallu/rules';
import type { Shop } from '../../../context';
import { claimVault, openVault } from '../../../maintenance/offsite';
import { openPictureBucket } from '../../../maintenance/pictures';
import type { Finding } from '../../../modules/site/host';
import { readSettings } from '../../../modules/site/settings';
import { newId, newToken } from '../../../platform/ids';
import { BucketFailure, readObject, type Bucket } from '../../../platform/storage';
import { finding, tryOut } from './finding';
import { isOutage } from './outage';

async function probe(bucket: Bucket): Promise<string> {
  const [name, content] = [newId(), Buffer.from(newToken())];
  // Listing comes first, since some servers create a missing bucket on a write.
  await bucket.list('checks');
  await bucket.put(`checks/${name}`, content);
  const readBack = await readObject(bucket, `checks/${name}`);
  await bucket.delete(`checks/${name}`);
  if (!readBack?.equals(content))
    throw new BucketFailure(msg('The storage bucket did not give back what was written.'));
  return t('A small file was written, read and deleted.');
}

interface Service {
  name: string;
  /** What to check when it refuses. */
  advice: string;
  /** The variable that says where it is, if a host has to set one. */
  address?: string;
  /** What the shop does without it; nothing, if it need not be mentioned then. */
  without?: string;
  /** Sends nothing to anybody, and costs nothing. Absent unless the service is configured. */
  call: (() => Promise<string>) | undefined;
}

function servicesOf(shop: Shop): Service[] {
  const { config, db, mailer, gateway, courier, messenger, identityProvider, pictureHost } = shop;
  const pictureBucket = openPictureBucket(config);
  const checkHost = pictureHost.check?.bind(pictureHost);
  return [
    {
      name: t('Mail'),
      advice: t('Check {variable}.', { variable: 'SMTP_URL' }),
      address: 'SMTP_URL',
      without: t('No mail is sent, and nobody can reset a password.'),
      call: mailer && (() => mailer.check().then(() => t('The mail server took the sign-in.'))),
    },
    {
      // eslint-disable-next-line pallu/words -- a brand
      name: 'Razorpay',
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
      advice: t(
        'Check SHIPROCKET_EMAIL and SHIPROCKET_PASSWORD, and the pickup address in Settings.',
      ),
      without: t('Parcels are booked by hand.'),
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
      advice: t('Check {first} and {second}.', {
        first: 'WHATSAPP_TOKEN',
        second: 'WHATSAPP_ACCOUNT_ID',
      }),
      without: t('Each message takes a tap.'),
      call:
        messenger &&
        (async () => {
          const templates = await messenger.listTemplates();
          const approved = templates.filter(({ status }) => status === 'APPROVED');
          return t('It took the token. {count} of {total} templates are approved.', {
            count: approved.length,
            total: templates.length,
          });
        }),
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

export function checkServices(shop: Shop): Promise<Finding>[] {
  return servicesOf(shop).flatMap((service) => {
    const { name, without, call } = service;
    if (call) return tryOut(name, (error) => adviceFor(service, error), call);
    return without ? Promise.resolve(finding(name, 'off', without)) : [];
  });
}
