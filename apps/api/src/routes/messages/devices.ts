import { ECDH } from 'node:crypto';
import { currentLanguage, msg, t } from '@pallu/messages';
import { ALERT_PERMISSIONS, ALERTS, may, MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { isPushService, staffsWords } from '../../modules/messages';
import {
  deleteDevice,
  listDevicesOf,
  saveDevice,
  type DeviceRow,
} from '../../modules/people/accounts';
import { fromJson } from '../../platform/db';
import { invalid, notFound } from '../../platform/errors';
import {
  idParams,
  messageSchema,
  internal,
  signedIn,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { pushKeysOf } from '../../workflows/messages/deliver-push';
import { pushTo } from '../../workflows/messages/tell-staff';

const TESTS_PER_USER: RateLimit = { name: 'push-test', max: 5, window: MINUTE };
const NOT_A_KEY = { error: (): string => t('This is not a key that a browser gives.') };

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url') === key;
  } catch {
    return false;
  }
}

const alerts = z.array(z.enum(ALERTS)).max(ALERTS.length);
const deviceSchema = z
  .object({ _id: z.string(), endpoint: z.string(), alerts })
  .meta({ id: 'Device' });
const devicesSchema = z.object({ publicKey: z.string(), devices: z.array(deviceSchema) });
const one = { params: idParams, response: { 200: messageSchema }, packerSees: messageSchema };

function present({ id, endpoint, alerts }: DeviceRow): z.output<typeof deviceSchema> {
  return { _id: id, endpoint, alerts: fromJson(alerts) };
}

export function deviceRoutes(app: Api, shop: Shop): void {
  const { db, config, limiter } = shop;

  async function requireOwn(userId: string, id: string): Promise<void> {
    if (!(await listDevicesOf(db, userId)).some((device) => device.id === id))
      throw notFound(msg('Alerts are not on for this device.'));
  }

  app.get(
    '/api/devices',
    internal(
      'pack',
      'listDevices',
      "The caller's devices that get alerts, and the key with which to subscribe",
      {
        response: { 200: devicesSchema },
        packerSees: devicesSchema,
      },
    ),
    async (request) => ({
      publicKey: (await pushKeysOf(shop)).publicKey,
      devices: (await listDevicesOf(db, signedIn(request).userId)).map(present),
    }),
  );

  app.put(
    '/api/devices',
    internal(
      'pack',
      'saveDevice',
      "Saves a browser's push subscription, with those of the alerts that the caller may see",
      {
        body: z.object({
          endpoint: z.string().max(2000),
          keys: z.object({
            p256dh: z.string().max(100).refine(isPublicKey, NOT_A_KEY),
            auth: z.string().regex(/^[\w-]{22}$/, NOT_A_KEY),
          }),
          alerts,
        }),
        response: { 200: deviceSchema },
        packerSees: deviceSchema,
      },
    ),
    async (request) => {
      const { userId, sessionId, role } = signedIn(request);
      const { endpoint, keys, alerts: chosen } = request.body;
      if (!isPushService(endpoint, config.pushOrigins))
        throw invalid(
          'endpoint',
          msg("This browser's push service is not one that the shop knows."),
        );
      const allowed = ALERTS.filter(
        (alert) => chosen.includes(alert) && may(role, ALERT_PERMISSIONS[alert]),
      );
      const device = { userId, sessionId, endpoint, ...keys, alerts: allowed };
      return present(await db.transact((tx) => saveDevice(tx, device)));
    },
  );

  app.delete(
    '/api/devices/:id',
    internal('pack', 'deleteDevice', "Ends alerts on one of the caller's devices", one),
    async (request) => {
      await requireOwn(signedIn(request).userId, request.params.id);
      await db.transact((tx) => deleteDevice(tx, request.params.id));
      return { message: t('Alerts are off on this device.') };
    },
  );

  app.post(
    '/api/devices/:id/test',
    internal('pack', 'testDevice', "Sends a trial alert to one of the caller's devices", one),
    async (request) => {
      const { userId } = signedIn(request);
      await requireOwn(userId, request.params.id);
      await limiter.count(TESTS_PER_USER, userId);
      const event = { type: 'alert-tested' } as const;
      const words = staffsWords(event, currentLanguage(), config);
      await db.transact((tx) =>
        pushTo({ shop, tx, event, hearer: 'staff', words }, request.params.id, true),
      );
      return { message: t('An alert is on its way.') };
    },
  );
}
