export { advanceFor, codRefusalFor } from './cod';
export {
  pageNameSchema,
  paymentMethodSchema,
  settingsChangesSchema,
  settingsSchema,
  shopProfileSchema,
  stateSchema,
  type PaymentMethod,
  type Settings,
  type SettingsChanges,
  type TaxMode,
} from './schemas';
export {
  changeSettings,
  offeredPaymentMethods,
  paymentMethodsFor,
  readSettings,
  SETTINGS_CHANGED,
} from './store';
