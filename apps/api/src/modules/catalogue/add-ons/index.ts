export { attachAddOns, copyAddOns } from './attachments';
export {
  addOnChoicesSchema,
  addOnSchema,
  measurementsSchema,
  newAddOnSchema,
  type AddOnChoice,
  type Measurements,
} from './schemas';
export {
  addOnsFor,
  changeAddOn,
  chooseAddOns,
  listAddOns,
  presentAddOn,
  removeAddOn,
  saveAddOn,
  type AddOnRow,
  type ChosenAddOn,
} from './store';
