import { msg } from '@pallu/messages';

export const DELIVERED = {
  title: msg('Has it been delivered?'),
  message: msg('After this it can be returned or exchanged.'),
  action: msg('Yes, delivered'),
};

export const UNDO = {
  title: msg('Undo the last step?'),
  message: msg('The parcel goes one step back. The history keeps both entries.'),
  action: msg('Undo it'),
};
