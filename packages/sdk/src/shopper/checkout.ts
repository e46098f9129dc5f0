import type { Body, Reply } from '../contract';
import type { CheckoutReply, OrderRequest, Place, Quote, QuoteRequest } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import { Resource } from '../transport';

/** From a cart to an order. The server does all the pricing. */
export class Checkout extends Resource {
  /** Prices a cart exactly as an order would be charged. */
  quote(body: QuoteRequest, options?: CallOptions): Promise<Quote> {
    return this.http.json('post', '/api/checkout/quote', { ...options, body, repeatable: true });
  }

  /** The store credit of a private link's token, or of the signed-in shopper. */
  credit(body: Body<'getMyCredit'> = {}, options?: CallOptions): Promise<Reply<'getMyCredit'>> {
    return this.http.json('post', '/api/checkout/credit', { ...options, body, repeatable: true });
  }

  /** Where a PIN code is, whether it has cash on delivery, and when a parcel should arrive. */
  lookUpPincode(pincode: string, options?: CallOptions): Promise<Place> {
    return this.http.json('get', '/api/pincodes/{pincode}', {
      ...options,
      path: { pincode },
      anonymous: true,
    });
  }

  /** The fields of an address in a country outside India. */
  addressFormat(country: string, options?: CallOptions): Promise<Reply<'getAddressFormat'>> {
    return this.http.json('get', '/api/countries/{country}', {
      ...options,
      path: { country },
      anonymous: true,
    });
  }

  /** Places an order. Send the browser to `paymentLink.short_url` if there is one. */
  placeOrder(body: OrderRequest, options?: KeyedOptions): Promise<CheckoutReply> {
    return this.http.json('post', '/api/checkout/orders', { ...keyed(options), body });
  }

  /** After a lost answer: the order that this request and key made, if any. It places none. */
  findPlaced(body: OrderRequest, options: KeyedOptions): Promise<Reply<'findPlacedOrder'>> {
    return this.http.json('post', '/api/checkout/orders/find', { ...options, body });
  }

  /** Places an order to be paid online, with or without an address. */
  paymentLink(
    body: Body<'createPaymentLink'>,
    options?: KeyedOptions,
  ): Promise<Reply<'createPaymentLink'>> {
    return this.http.json('post', '/api/checkout/payment-link', { ...keyed(options), body });
  }
}
