import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { Shop } from '../../../context';
import { readHostState, type Finding, type Webhook } from '../../../modules/site/host';
import { finding } from './finding';

const WEBHOOKS: Record<Webhook, [name: string, adapter: keyof Shop, secret: string]> = {
  // eslint-disable-next-line pallu/words -- a brand
  razorpay: ['Razorpay', 'gateway', 'RAZORPAY_WEBHOOK_SECRET'],
  // eslint-disable-next-line pallu/words -- a brand
  courier: ['Shiprocket', 'courier', 'SHIPROCKET_WEBHOOK_TOKEN'],
  whatsapp: ['WhatsApp', 'messenger', 'WHATSAPP_APP_SECRET'],
};

/** Which one a route is, if any. */
export function webhookAt(route: string | undefined): Webhook | undefined {
  return (Object.keys(WEBHOOKS) as Webhook[]).find((name) => route === `/api/webhooks/${name}`);
}

async function checkWebhook({ db, config }: Shop, webhook: Webhook): Promise<Finding> {
  const [service, , secret] = WEBHOOKS[webhook];
  const name = t('{service}’s webhook', { service });
  const taken = (await readHostState(db, `${webhook}-webhook`))?.setAt;
  const refused = (await readHostState(db, `${webhook}-webhook-refused`))?.setAt;
  // Anyone can cause a refusal, so it is no more than a warning.
  if (refused && refused > (taken ?? 0))
    return finding(
      name,
      'warning',
      t('The last, on {date}, was refused as unsigned.', { date: formatDateTime(refused) }),
      t('Check that {secret} is what {service} has.', { secret, service }),
    );
  if (taken)
    return finding(name, 'ok', t('The last came on {date}.', { date: formatDateTime(taken) }));
  const url = `${config.apiUrl}/api/webhooks/${webhook}`;
  return finding(
    name,
    'warning',
    t('None has come yet.'),
    t('Add {url} in {service}’s dashboard, if you have not.', { url, service }),
  );
}

export function checkWebhooks(shop: Shop): Promise<Finding>[] {
  return (Object.keys(WEBHOOKS) as Webhook[])
    .filter((webhook) => shop[WEBHOOKS[webhook][1]] !== undefined)
    .map((webhook) => checkWebhook(shop, webhook));
}
