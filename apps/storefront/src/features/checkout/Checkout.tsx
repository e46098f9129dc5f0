import { Button } from '@mantine/core';
import { formatMoney, PINCODE_PATTERN } from '@pallu/rules';
import { Choice, FormError } from '@pallu/ui';
import { type ReactElement, useId, useState } from 'react';
import { PaymentChoices } from '../../components/PaymentChoices';
import { WriteInstead } from '../../components/WriteInstead';
import { saveAddress, useAddresses } from '../../data/addresses';
import { type Item, toRequest } from '../../data/cart-items';
import type { OrderDetails } from '../../data/checkout';
import { PAYMENT_ORDER, preferredMethod } from '../../data/payment-methods';
import { storedPaymentMethod } from '../../data/personal';
import { useFreshItems, usePricing } from '../../data/quote';
import { useShop } from '../../data/shop';
import { useStored } from '../../data/stored';
import { addressOf, checkEmail, checkPhone } from '../../data/validation';
import { CartLines } from './CartLines';
import { ContactFields } from './ContactFields';
import { DeliveryFields } from './DeliveryFields';
import { GatewayHelp } from './GatewayHelp';
import { Totals } from './Totals';
import { UnansweredNotice } from './UnansweredNotice';
import { UnpaidNotice } from './UnpaidNotice';
import { checkCheckout, type CheckoutValues, inputOf, useCheckoutForm } from './use-checkout-form';
import { WishFields } from './WishFields';

interface CheckoutProps {
  items: Item[];
  placing: boolean;
  onPlace: (details: OrderDetails) => Promise<unknown>;
}

export function Checkout({ items, placing, onPlace }: CheckoutProps): ReactElement {
  const formId = useId();
  const form = useCheckoutForm();
  const shop = useShop();
  const { data: book } = useAddresses();
  const [keep, setKeep] = useState(false);
  const [triedWith, setTriedWith] = useState<string>();
  const [resendFailure, setResendFailure] = useState<string>();
  const [refusal, setRefusal] = useState<unknown>();
  const lastPicked = useStored(storedPaymentMethod);
  const picked = PAYMENT_ORDER.find((method) => method === lastPicked);
  const [allowed, setAllowed] = useState(shop.paymentMethods);

  const address = addressOf(form.values);
  const saved = book?.find((each) => JSON.stringify(addressOf(each)) === JSON.stringify(address));
  const paymentMethod = preferredMethod(allowed, picked);
  const pricing = usePricing(
    items,
    {
      paymentMethod,
      address: {
        state: address.state || undefined,
        pincode: PINCODE_PATTERN.test(address.pincode) ? address.pincode : undefined,
      },
    },
    {
      userEmail: checkEmail(form.values.email) ? undefined : form.values.email,
      userPhone: checkPhone(form.values.phone) ? undefined : form.values.phone,
    },
  );
  const { quote, busy } = pricing;
  // The quote depends on the way to pay, and in turn says which ways its total allows.
  if (quote && quote.paymentMethods.join() !== allowed.join()) setAllowed(quote.paymentMethods);
  useFreshItems(items);
  const contents = JSON.stringify([items.map(toRequest), quote?.coupon]);

  function send(details: OrderDetails): Promise<unknown> {
    setTriedWith(contents);
    setResendFailure(undefined);
    setRefusal(undefined);
    return onPlace(details).catch((error: unknown) => {
      setRefusal(error);
      throw error;
    });
  }

  function sendAgain(details: OrderDetails): void {
    send(details).catch((error: unknown) => setResendFailure((error as Error).message));
  }

  async function place({ email, firstName, lastName, phone }: CheckoutValues): Promise<void> {
    if (!quote || busy || placing) return;
    const name = `${firstName.trim()} ${lastName.trim()}`;
    if (keep && !saved) saveAddress({ ...address, name, phone }).catch(console.warn);
    await send({
      userName: name,
      userEmail: email,
      userPhone: phone,
      whatsappUpdates: form.values.whatsapp ? true : undefined,
      address,
      shopperNote: form.values.shopperNote || undefined,
      giftMessage: form.values.giftMessage || undefined,
      paymentMethod,
      coupon: quote.coupon ?? undefined,
      expectedTotal: quote.total,
    });
  }

  const paysOnline = paymentMethod === 'razorpay' && quote?.total !== 0;
  return (
    <div className="split">
      <form
        id={formId}
        className="stack loose"
        {...form.props({ check: checkCheckout, save: place, inputOf })}
      >
        {!placing && <UnansweredNotice items={items} onPlace={sendAgain} />}
        <UnpaidNotice />
        <ContactFields form={form} />
        <DeliveryFields form={form} book={book ?? []} current={saved}>
          {book && !saved && (
            <Choice
              type="checkbox"
              label="Save this address for next time"
              checked={keep}
              onChange={() => setKeep(!keep)}
            />
          )}
        </DeliveryFields>
        <WishFields form={form} />
        {quote?.total !== 0 && (
          <section className="stack">
            <h2>Payment</h2>
            <PaymentChoices
              terms={quote}
              allowed={allowed}
              chosen={paymentMethod}
              onChoose={storedPaymentMethod.set}
            />
            {allowed.length === 0 && (
              <p className="notice">
                There is no way to pay for this order here just now. Please contact us.
              </p>
            )}
          </section>
        )}
      </form>
      <section className="panel stack" aria-label="Order Summary">
        <h2>Order Summary</h2>
        <CartLines items={items} pricing={pricing} compact />
        <Totals items={items} pricing={pricing} />
        {/* Once the cart or its coupon is mended, the refusal no longer holds. */}
        {quote && triedWith === contents && <FormError message={resendFailure ?? form.failure} />}
        <Button type="submit" form={formId} disabled={!quote || busy} loading={placing}>
          {paysOnline ? `Pay ${quote ? formatMoney(quote.total) : ''}` : 'Place Order'}
        </Button>
        {paysOnline && <GatewayHelp error={refusal} allowed={allowed} />}
        <WriteInstead error={refusal} />
      </section>
    </div>
  );
}
