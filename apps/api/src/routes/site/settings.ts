import { z } from 'zod';
import type { Shop } from '../../context';
import {
  countriesServed,
  offeredPaymentMethods,
  readSettings,
  settingsChangesSchema,
  settingsSchema,
  shopProfileSchema,
  type Settings,
} from '../../modules/site/settings';
import { editOf } from '../../platform/edits';
import { internal, operation, signedIn, type Api } from '../../platform/http';
import { offersCodes } from '../../workflows/people/sign-in-by-code';
import { changeShopSettings, withPublicUrls } from '../../workflows/site/change-settings';
import { featureSchema, listFeaturesInUse } from '../../workflows/site/features-in-use';

export function settingsRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;
  const present = (settings: Settings): Settings => withPublicUrls(settings, config.apiUrl);

  app.get(
    '/api/shop',
    operation('public', 'getShop', 'What shoppers may know about the shop', {
      response: { 200: shopProfileSchema },
    }),
    async () => {
      const settings = present(await readSettings(db));
      const { contact, social, checkout, payments } = settings;
      const { iec, lut, lutUntil, ...legal } = settings.legal;
      const { zones, ...shipping } = settings.shipping;
      const { igstInExportValue, ...tax } = settings.tax;
      return {
        ...settings.shop,
        contact,
        legal,
        languages: settings.languages,
        social,
        shipping: {
          ...shipping,
          countries: countriesServed(settings),
          variesInIndia: zones.some(
            ({ countries, states, pincodes }) =>
              countries.includes('IN') || states.length + pincodes.length > 0,
          ),
        },
        checkout,
        tax,
        paymentMethods: offeredPaymentMethods(settings, shop.gateway !== undefined),
        hasGateway: shop.gateway !== undefined,
        codFee: payments.codFee,
        codLimit: payments.codLimit,
        sendsMail: shop.mailer !== undefined,
        sendsWhatsApp: shop.messenger !== undefined,
        sendsCodes: await offersCodes(shop),
        signInProvider: shop.identityProvider?.name ?? null,
      };
    },
  );

  app.get(
    '/api/settings',
    operation('settings', 'getSettings', 'All settings', { response: { 200: settingsSchema } }),
    async () => present(await readSettings(db)),
  );

  app.get(
    '/api/settings/in-use',
    internal('settings', 'listFeaturesInUse', 'The optional features that the shop has used', {
      response: { 200: z.array(featureSchema) },
    }),
    () => listFeaturesInUse(shop),
  );

  app.patch(
    '/api/settings',
    operation('settings', 'updateSettings', 'Changes the given settings and keeps the others', {
      body: editOf(settingsChangesSchema),
      response: { 200: settingsSchema },
    }),
    async (request) =>
      present(await changeShopSettings(shop, signedIn(request).userId, request.body)),
  );
}
