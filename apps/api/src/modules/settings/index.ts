export {
  paymentMethodSchema,
  stateSchema,
  type PaymentMethod,
  type Settings,
  type TaxMode,
} from './schemas';
export { changeSettings, offeredPaymentMethods, readSettings, SETTINGS_CHANGED } from './store';
