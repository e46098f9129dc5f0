import { Button, Switch } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { type Alert, ALERT_PERMISSIONS, ALERTS, may } from '@pallu/rules';
import type { Device, User } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import {
  chooseAlerts,
  deviceQuery,
  testAlerts,
  turnAlertsOff,
  turnAlertsOn,
} from '../../../data/alerts';

const LABELS: Record<Alert, Phrase> = {
  orders: msg('New and cancelled orders'),
  upi: msg('UPI references to confirm'),
  returns: msg('Return requests'),
  deliveries: msg('Failed deliveries'),
  messages: msg('Messages from shoppers'),
  problems: msg('Problems that need you'),
};

function alertsFor({ role }: User): Alert[] {
  return ALERTS.filter((alert) => may(role, ALERT_PERMISSIONS[alert]));
}

function Choices({ user, device }: { user: User; device: Device }): ReactElement {
  const choose = useAction((alerts: Alert[]) => chooseAlerts(user._id, alerts));
  const test = useAction(() => testAlerts(device._id), { done: (message) => message });
  const turnOff = useAction(() => turnAlertsOff(user._id, device._id), {
    done: t('Alerts are off on this device'),
  });

  function toggle(alert: Alert, on: boolean): void {
    // Until the last change is saved, the list on the screen is not the one to change.
    if (!choose.busy)
      choose.run(on ? [...device.alerts, alert] : device.alerts.filter((each) => each !== alert));
  }

  return (
    <div className="stack">
      {alertsFor(user).map((alert) => (
        <Switch
          key={alert}
          label={say(LABELS[alert])}
          checked={device.alerts.includes(alert)}
          onChange={({ target }) => toggle(alert, target.checked)}
        />
      ))}
      <div className="inline">
        <Button variant="default" loading={test.busy} onClick={() => test.run()}>
          {t('Send a test')}
        </Button>
        <Button variant="subtle" loading={turnOff.busy} onClick={() => turnOff.run()}>
          {t('Turn off')}
        </Button>
      </div>
    </div>
  );
}

export function DeviceAlerts({ user }: { user: User }): ReactElement {
  const turnOn = useAction(
    (publicKey: string) => turnAlertsOn(user._id, publicKey, alertsFor(user)),
    {
      done: t('Alerts are on for this device'),
    },
  );
  return (
    <Loaded query={useQuery(deviceQuery)}>
      {({ publicKey, device }) =>
        device ? (
          <Choices user={user} device={device} />
        ) : (
          <div>
            <Button loading={turnOn.busy} onClick={() => turnOn.run(publicKey)}>
              {t('Turn on alerts')}
            </Button>
          </div>
        )
      }
    </Loaded>
  );
}
