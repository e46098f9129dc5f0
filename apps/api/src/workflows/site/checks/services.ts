import { msg } from '@pallu/messages';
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
  return 'A small file was written, read and deleted.';
}

interface Service {
  name: string;
  /** What to check when it refuses. */
  variables: string;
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
      name: 'Mail',
      variables: 'SMTP_URL',
      address: 'SMTP_URL',
      without: 'No mail is sent, and nobody can reset a password.',
      call: mailer && (() => mailer.check().then(() => 'The mail server took the sign-in.')),
    },
    {
      name: 'Razorpay',
      variables: 'RAZORPAY_KEY_ID and RAZORPAY_KEY_SECRET',
      without: 'Shoppers pay by UPI or on delivery.',
      call:
        gateway &&
        (async () => {
          await gateway.findLink({ id: newId(), gatewayId: null });
          const isTest = config.razorpay?.keyId.startsWith('rzp_test_');
          return isTest
            ? 'It took the keys. They are test keys, so no money moves.'
            : 'It took the keys.';
        }),
    },
    {
      name: 'Shiprocket',
      variables: 'SHIPROCKET_EMAIL and SHIPROCKET_PASSWORD, and the pickup address in Settings',
      without: 'Parcels are booked by hand.',
      call:
        courier &&
        (async () => {
          await courier.pickupPoint((await readSettings(db)).parcels.pickupLocation);
          const wallet = formatMoney(toRupees(await courier.walletBalance()));
          return `It knows the pickup address, and the wallet has ${wallet}.`;
        }),
    },
    {
      name: 'WhatsApp',
      variables: 'WHATSAPP_TOKEN and WHATSAPP_ACCOUNT_ID',
      without: 'Each message takes a tap.',
      call:
        messenger &&
        (async () => {
          const templates = await messenger.listTemplates();
          const approved = templates.filter(({ status }) => status === 'APPROVED');
          return `It took the token. ${approved.length} of ${templates.length} templates are approved.`;
        }),
    },
    {
      name: `Sign-in with ${identityProvider?.name ?? ''}`,
      variables: 'OIDC_ISSUER',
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
          return 'The provider answers. Only a real sign-in proves the client’s secret.';
        }),
    },
    {
      name: 'Exchange rates',
      variables: 'RATES_API_URL. Meanwhile the last rates stand',
      call: () => shop.rates.check().then(() => 'Today’s rates came.'),
    },
    {
      name: 'Cloudinary',
      variables: 'CLOUDINARY_URL',
      call: checkHost && (() => checkHost().then(() => 'It took the keys.')),
    },
    {
      name: 'Bucket for pictures',
      variables: 'S3_URL',
      address: 'S3_URL',
      call: pictureBucket && (() => probe(pictureBucket)),
    },
    {
      name: 'Bucket for backups',
      variables: 'BACKUP_S3_URL and BACKUP_KEY',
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

function adviceFor({ variables, address }: Service, error: unknown): string {
  if (!isOutage(error)) return `Check ${variables}.`;
  const host = address ? `, and the host and port in ${address}` : '';
  return `It is down, busy or out of reach, so try again later. If that lasts, check this machine’s network${host}.`;
}

export function checkServices(shop: Shop): Promise<Finding>[] {
  return servicesOf(shop).flatMap((service) => {
    const { name, without, call } = service;
    if (call) return tryOut(name, (error) => adviceFor(service, error), call);
    return without ? Promise.resolve(finding(name, 'off', without)) : [];
  });
}
