export { advanceFor, codRefusalFor } from './cod';
export { DEFAULT_SETTINGS } from './defaults';
export {
  GATEWAY_NAME,
  gstinSchema,
  ONLINE,
  paymentMethodSchema,
  settingsChangesSchema,
  settingsSchema,
  shopProfileSchema,
  type PaymentMethod,
  type Settings,
  type SettingsChanges,
  type TaxMode,
} from './schemas';
export {
  changeSettings,
  localeFor,
  offeredPaymentMethods,
  paymentMethodsFor,
  readSettings,
  SETTINGS_CHANGED,
} from './store';
export type { Zone } from './zone-schemas';
export { collectionZone, countriesServed, currentLut, expectedDay, feeFor, zoneFor } from './zones';
