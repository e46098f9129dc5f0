import type { Place } from '@pallu/sdk/admin';
import { api } from './client';

export function lookUpPincode(pincode: string): Promise<Place> {
  return api.checkout.lookUpPincode(pincode);
}
