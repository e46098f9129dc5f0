export {
  paymentMethodSchema,
  stateSchema,
  type PaymentMethod,
  type Settings,
  type TaxMode,
} from './schemas';
export { changeSettings, paymentMethodsFor, readSettings, SETTINGS_CHANGED } from './store';
