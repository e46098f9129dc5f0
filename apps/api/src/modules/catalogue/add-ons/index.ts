export { attachAddOns } from './attachments';
export {
  addOnChoicesSchema,
  measurementsSchema,
  type AddOnChoice,
  type Measurements,
} from './schemas';
export { chooseAddOns, listAddOns, type AddOnRow, type ChosenAddOn } from './store';
