import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, card, field, fillIn, openFromMenu } from './steps';

test.use({ ownShop: { data: 'empty' } });

test(
  'the owner adds a passkey, requires them, and gets back in without her phone; a helper adds hers',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop, allowConsoleError }) => {
    const { url } = await owner.team.invite({ name: 'Mala', role: 'packer' });
    const browser = await page.context().newCDPSession(page);
    await browser.send('WebAuthn.enable');
    const { authenticatorId } = await browser.send('WebAuthn.addVirtualAuthenticator', {
      options: {
        protocol: 'ctap2',
        transport: 'internal',
        hasResidentKey: true,
        hasUserVerification: true,
        isUserVerified: true,
      },
    });
    const title = page.getByRole('heading', { level: 1 });
    async function signOut() {
      await openFromMenu(page, 'Profile');
      await button(page, 'Sign out').click();
      await expect(button(page, 'Use my passkey')).toBeVisible();
    }

    await page.goto('/admin/profile');
    await button(page, 'Add a passkey').click();
    const code = await page.getByRole('dialog').getByRole('listitem').first().innerText();
    await expectSoundPage(page);
    await answer(page, 'I have saved them');
    await expect(card(page, 'Passkeys')).toContainText('8 codes are left');
    await expectSoundPage(page);

    await signOut();
    await expectSoundPage(page);
    await button(page, 'Use my passkey').click();
    await expect(title).toHaveText('Today');
    await openFromMenu(page, 'Settings', 'Team');
    await page.getByRole('switch', { name: 'All staff must use a passkey' }).click();
    await expect(page.getByRole('switch')).toBeChecked();
    await expectSoundPage(page);

    await signOut();
    await browser.send('WebAuthn.clearCredentials', { authenticatorId });
    await fillIn(page, { 'Email or phone': shop.owner.email, Password: shop.owner.password });
    await button(page, 'Sign in').click();
    await button(page, 'I do not have my passkey').click();
    await field(page, 'Recovery code').fill(code);
    await expectSoundPage(page);
    await button(page, 'Sign in').click();
    await expect(title).toHaveText('Today');
    await openFromMenu(page, 'Profile');
    await expect(card(page, 'Passkeys')).toContainText('7 codes are left');

    await signOut();
    await page.goto(url);
    await fillIn(page, { 'Phone or email': '9876500001', Password: 'long enough' });
    await button(page, 'Join').click();
    await expect(title).toHaveText('Your passkey');
    // As for a sign-in that is no longer fresh.
    await page.route(
      '**/api/passkeys/options',
      (route) =>
        route.fulfill({
          status: 403,
          headers: {
            'access-control-allow-origin': shop.adminUrl,
            'access-control-allow-credentials': 'true',
          },
          json: { code: 'sign_in_again', message: 'Please sign in again', hasPasskey: false },
        }),
      { times: 1 },
    );
    allowConsoleError(/403/);
    await button(page, 'Add a passkey').click();
    await fillIn(page, { 'Email or phone': '9876500001', Password: 'long enough' });
    await answer(page, 'Sign in');
    await button(page, 'I have saved them').click();
    await expect(title).toHaveText('Today');
  },
);
