import { t } from '@pallu/messages';
import type { Alert } from '@pallu/rules';
import type { Device } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { api, writing } from './client';
import { useSignIn } from './session';

/** An iPhone has neither until the back office is on its Home Screen. */
export const CAN_PUSH = 'serviceWorker' in navigator && 'PushManager' in window;

/** The choice made on this device, by which alerts resume when the same person signs in again. */
function choiceKey(userId: string): string {
  return `alerts:${userId}`;
}

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register('/sw.js');
  return (await navigator.serviceWorker.ready).pushManager;
}

async function currentSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

export const deviceQuery = queryOptions({
  queryKey: ['device'],
  queryFn: async () => {
    const [{ publicKey, devices }, subscription] = await Promise.all([
      api.devices.list(),
      currentSubscription(),
    ]);
    return {
      publicKey,
      device: devices.find(({ endpoint }) => endpoint === subscription?.endpoint),
    };
  },
});

async function save(
  userId: string,
  subscription: PushSubscription,
  alerts: Alert[],
): Promise<Device> {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  const device = await writing(
    api.devices.save({ endpoint, keys: { p256dh, auth }, alerts }),
    'device',
  );
  localStorage.setItem(choiceKey(userId), JSON.stringify(alerts));
  return device;
}

export async function turnAlertsOn(
  userId: string,
  publicKey: string,
  alerts: Alert[],
): Promise<Device> {
  // First, since Safari asks only while the tap is fresh.
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error(
      t(
        'Notifications are blocked for the back office. Allow them in your browser’s settings for this site.',
      ),
    );
  // An earlier one may be for another key, or one that its service has ended.
  await (await currentSubscription())?.unsubscribe();
  const manager = await pushManager();
  const subscription = await manager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  return save(userId, subscription, alerts);
}

export async function chooseAlerts(userId: string, alerts: Alert[]): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription)
    throw new Error(
      t('This browser has ended its alerts. Reload the page and turn them on again.'),
    );
  await save(userId, subscription, alerts);
}

export async function turnAlertsOff(userId: string, deviceId: string): Promise<void> {
  localStorage.removeItem(choiceKey(userId));
  await (await currentSubscription())?.unsubscribe();
  await writing(api.devices.delete(deviceId), 'device');
}

export async function testAlerts(deviceId: string): Promise<string> {
  return (await api.devices.test(deviceId)).message;
}

async function resume(userId: string): Promise<void> {
  const chosen = localStorage.getItem(choiceKey(userId));
  if (!chosen || Notification.permission !== 'granted') return;
  const alerts = JSON.parse(chosen) as Alert[];
  const subscription = await currentSubscription();
  await (subscription
    ? save(userId, subscription, alerts)
    : turnAlertsOn(userId, (await api.devices.list()).publicKey, alerts));
}

/** Renews this device's subscription at each sign-in, and opens the page of an alert that is tapped. */
export function useAlerts(): void {
  const { userId, renewals } = useSignIn();
  const navigate = useNavigate();

  useEffect(() => {
    if (CAN_PUSH && userId) resume(userId).catch(console.warn);
  }, [userId, renewals]);

  useEffect(() => {
    if (!CAN_PUSH) return;
    const open = ({ data }: MessageEvent<{ open: string }>): void => void navigate(data.open);
    navigator.serviceWorker.addEventListener('message', open);
    return () => navigator.serviceWorker.removeEventListener('message', open);
  }, [navigate]);
}
