export const DELIVERED = {
  title: 'Has it been delivered?',
  message: 'After this it can be returned or exchanged.',
  action: 'Yes, delivered',
};

export const UNDO = {
  title: 'Undo the last step?',
  message: 'The parcel goes one step back. The history keeps both entries.',
  action: 'Undo it',
};
