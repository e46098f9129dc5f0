import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, linkOpenedBy, test } from '../../harness';
import { button, heading, link, newProduct } from '../storefront/shopper';

async function placeOrder(shop, owner, userName, userPhone) {
  const { _id: id } = await newProduct(owner);
  const { order } = await createClient({ apiUrl: shop.apiUrl }).checkout.placeOrder({
    ...{ userName, userPhone, userEmail: 'guest@example.com', paymentMethod: 'cod' },
    address: { line1: '1 Test Road', city: 'Mysuru', state: 'Karnataka', pincode: '570001' },
    cartItems: [{ id, quantity: 1 }],
  });
  return order;
}

test.describe('in a shop without WhatsApp keys', () => {
  test.use({ ownShop: { data: 'empty' } });

  test('the seller tells each customer at one tap @phone', async ({
    adminPage: page,
    owner,
    shop,
  }) => {
    await placeOrder(shop, owner, 'First Buyer', '9876500001');
    const second = await placeOrder(shop, owner, 'Second Buyer', '9876500002');
    await page.goto('/admin/today');
    await link(page, 'Send 2 WhatsApp messages').click();
    await expect(page.getByText('2 to send')).toBeVisible();
    await expectSoundPage(page);

    const send = async (name = 'Send on WhatsApp') =>
      decodeURIComponent(await linkOpenedBy(page, () => link(page, name).click()));

    expect(await send()).toMatch(/wa\.me\/919876500001\?text=Hello First Buyer,\s+Thank you!/);
    await expect(heading(page, 'To Second Buyer')).toBeVisible();
    await owner.orders.step(second._id, {
      step: 'dispatch',
      courier: 'DTDC',
      trackingNumber: 'D12345678',
    });
    await expect(page.getByText(/tracking number is D12345678/)).toBeVisible();
    expect(await send()).toMatch(/919876500002.*D12345678/s);
    await expect(page.getByText('Everyone has been told')).toBeVisible();
    await button(page, 'Put it back').click();
    await expect(page.getByText('1 to send')).toBeVisible();

    await page.goto(`/admin/orders/${second._id}`);
    await expect(page.getByText('To send', { exact: true })).toBeVisible();
    expect(await send('WhatsApp')).toMatch(/919876500002.*D12345678/s);
    await expect(page.getByText('By hand', { exact: true })).toBeVisible();
  });

  test('a new order is shown as an alert, with the back office closed @phone', async ({
    adminPage: page,
    owner,
    shop,
  }) => {
    const context = page.context();
    const device = shop.push.subscribe((await owner.devices.list()).publicKey);
    await context.grantPermissions(['notifications']);
    // A browser can subscribe only at its maker's service, so the stand-in's subscription is handed to it.
    await context.addInitScript((json) => {
      const subscription = { endpoint: json.endpoint, toJSON: () => json };
      PushManager.prototype.getSubscription = async () =>
        localStorage.subscribed ? subscription : null;
      PushManager.prototype.subscribe = async () => {
        localStorage.subscribed = true;
        return subscription;
      };
    }, device.subscription);
    const devTools = await context.newCDPSession(page);
    const registered = new Promise((resolve) =>
      devTools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [one] }) => one && resolve(one.registrationId),
      ),
    );
    await devTools.send('ServiceWorker.enable');

    await page.goto('/admin/alerts');
    await button(page, 'Turn on alerts').click();
    await page.getByRole('switch', { name: 'Return requests' }).click();
    await expect(page.getByRole('switch', { name: 'Return requests' })).not.toBeChecked();
    await expectSoundPage(page);
    // A browser without windows keeps no notifications, so they are caught as they are handed to it.
    const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
    await worker.evaluate(() => {
      self.shown = [];
      self.registration.showNotification = async (title, { data }) =>
        self.shown.push([title, data]);
    });
    await page.goto('about:blank');

    const { number, _id } = await placeOrder(shop, owner, 'First Buyer', '9876500001');
    await expect.poll(() => device.received).toHaveLength(1);
    await devTools.send('ServiceWorker.deliverPushMessage', {
      origin: shop.adminUrl,
      registrationId: await registered,
      data: JSON.stringify(device.received[0]),
    });
    const shown = () => worker.evaluate(() => self.shown);
    await expect.poll(shown).toEqual([[`Order #${number} is new`, `/admin/orders/${_id}`]]);
  });
});
