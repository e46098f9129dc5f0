import { Button, Switch } from '@mantine/core';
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

const LABELS: Record<Alert, string> = {
  orders: 'New and cancelled orders',
  upi: 'UPI references to confirm',
  returns: 'Return requests',
  deliveries: 'Failed deliveries',
  messages: 'Messages from shoppers',
  problems: 'Problems that need you',
};

function alertsFor({ role }: User): Alert[] {
  return ALERTS.filter((alert) => may(role, ALERT_PERMISSIONS[alert]));
}

function Choices({ user, device }: { user: User; device: Device }): ReactElement {
  const choose = useAction((alerts: Alert[]) => chooseAlerts(user._id, alerts));
  const test = useAction(() => testAlerts(device._id), { done: (message) => message });
  const turnOff = useAction(() => turnAlertsOff(user._id, device._id), {
    done: 'Alerts are off on this device',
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
          label={LABELS[alert]}
          checked={device.alerts.includes(alert)}
          onChange={({ target }) => toggle(alert, target.checked)}
        />
      ))}
      <div className="inline">
        <Button variant="default" loading={test.busy} onClick={() => test.run()}>
          Send a test
        </Button>
        <Button variant="subtle" loading={turnOff.busy} onClick={() => turnOff.run()}>
          Turn off
        </Button>
      </div>
    </div>
  );
}

export function DeviceAlerts({ user }: { user: User }): ReactElement {
  const turnOn = useAction(
    (publicKey: string) => turnAlertsOn(user._id, publicKey, alertsFor(user)),
    {
      done: 'Alerts are on for this device',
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
              Turn on alerts
            </Button>
          </div>
        )
      }
    </Loaded>
  );
}
