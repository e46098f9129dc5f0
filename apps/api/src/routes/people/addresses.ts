import { z } from 'zod';
import type { Shop } from '../../context';
import {
  deleteAddress,
  listAddresses,
  newAddressSchema,
  saveAddress,
  savedAddressSchema,
  type SavedAddress,
} from '../../modules/people/accounts';
import type { Tx } from '../../platform/db';
import { idParams, operation, signedIn, type Api, type Visitor } from '../../platform/http';

const response = { 200: z.array(savedAddressSchema) };

export function addressRoutes(app: Api, { db }: Shop): void {
  async function change(
    { userId }: Visitor,
    work: (tx: Tx, userId: string) => Promise<void>,
  ): Promise<SavedAddress[]> {
    await db.transact((tx) => work(tx, userId));
    return listAddresses(db, userId);
  }

  app.get(
    '/api/users/addresses',
    operation('user', 'listAddresses', 'The address book, the default first', { response }),
    (request) => listAddresses(db, signedIn(request).userId),
  );

  app.post(
    '/api/users/addresses',
    operation('user', 'addAddress', 'Adds an address and returns the book', {
      body: newAddressSchema,
      response,
    }),
    (request) => change(signedIn(request), (tx, userId) => saveAddress(tx, userId, request.body)),
  );

  app.put(
    '/api/users/addresses/:id',
    operation('user', 'updateAddress', 'Replaces an address and returns the book', {
      params: idParams,
      body: newAddressSchema,
      response,
    }),
    (request) =>
      change(signedIn(request), (tx, userId) =>
        saveAddress(tx, userId, request.body, request.params.id),
      ),
  );

  app.delete(
    '/api/users/addresses/:id',
    operation('user', 'deleteAddress', 'Removes an address and returns the book', {
      params: idParams,
      response,
    }),
    (request) =>
      change(signedIn(request), (tx, userId) => deleteAddress(tx, userId, request.params.id)),
  );
}
