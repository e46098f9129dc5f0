import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { isSameValue } from '@pallu/rules';
import {
  addressValuesOf,
  Choice,
  DeliveryTerms,
  destinationOf,
  FormError,
  InvoiceFields,
  soundGstin,
  toAddress,
  WishFields,
} from '@pallu/ui';
import { type ReactElement, useId, useState } from 'react';
import { useRupees } from '../../data/currency';
import { CountryChoice } from '../../components/CountryChoice';
import { PaymentChoices } from '../../components/PaymentChoices';
import { WriteInstead } from '../../components/WriteInstead';
import { saveAddress, useAddresses } from '../../data/addresses';
import { type Item, toRequest } from '../../data/cart-items';
import type { OrderDetails } from '../../data/checkout';
import { useCredit } from '../../data/credit';
import { PAYMENT_ORDER, preferredMethod } from '../../data/payment-methods';
import { clearBuyer, rememberedBuyer, storedPaymentMethod } from '../../data/personal';
import { deliversTo } from '../../data/places';
import { usePricing } from '../../data/quote';
import { useSession } from '../../data/session';
import { useShop } from '../../data/shop';
import { useStored } from '../../data/stored';
import { checkEmail, checkPhone } from '../../data/validation';
import { CartLines } from './CartLines';
import { PhoneFields } from './ContactFields';
import { DeliveryFields } from './DeliveryFields';
import { GatewayHelp } from './GatewayHelp';
import { OrderNotice } from './OrderNotice';
import { RememberedBuyer } from './RememberedBuyer';
import { Totals } from './Totals';
import { UnansweredNotice } from './UnansweredNotice';
import {
  asShown,
  BLANK,
  checkCheckout,
  type CheckoutValues,
  inputOf,
  toRemember,
  useCheckoutForm,
  useNeeds,
} from './use-checkout-form';

interface CheckoutProps {
  items: Item[];
  placing: boolean;
  onPlace: (details: OrderDetails) => Promise<unknown>;
}

export function Checkout({ items, placing, onPlace }: CheckoutProps): ReactElement {
  const rupees = useRupees();
  const formId = useId();
  const form = useCheckoutForm();
  const shop = useShop();
  const { data: book } = useAddresses();
  const { user } = useSession();
  // A guest's tick keeps her on this device and a user's in her account, so one is not the other.
  const keeper = user?._id ?? 'device';
  const [keptBy, setKeptBy] = useState<string>();
  const keep = keptBy === keeper;
  const [triedWith, setTriedWith] = useState<string>();
  const [resendFailure, setResendFailure] = useState<string>();
  const [refusal, setRefusal] = useState<unknown>();
  const lastPicked = useStored(storedPaymentMethod);
  const picked = PAYMENT_ORDER.find((method) => method === lastPicked);
  const [allowed, setAllowed] = useState(shop.paymentMethods);

  const values = asShown(form.values, shop);
  const address = addressValuesOf(values);
  const saved = book?.find(
    (each) => JSON.stringify(addressValuesOf(each)) === JSON.stringify(address),
  );
  const isServed = deliversTo(shop, address.country);
  const needs = useNeeds();
  const remembered = useStored(rememberedBuyer);
  const isRemembered =
    !user && remembered !== null && isSameValue(toRemember(form.values), remembered);
  const isSound =
    isServed && !Object.values({ ...checkCheckout(values, needs), ...form.faults }).some(Boolean);
  const [isFolded, setFolded] = useState(isRemembered);
  if (isFolded && !(isRemembered && isSound)) setFolded(false);
  const collect = values.collect ? true : undefined;
  const gstin = soundGstin(values.gstin);
  const paymentMethod = preferredMethod(allowed, picked);
  const pricing = usePricing(
    items,
    {
      paymentMethod,
      collect,
      gstin: gstin === shop.legal.gstin ? undefined : gstin,
      address: isServed && !collect ? destinationOf(address) : undefined,
    },
    {
      userEmail: checkEmail(form.values.email) ? undefined : form.values.email,
      userPhone: checkPhone(form.values.phone) ? undefined : form.values.phone,
    },
  );
  const { quote, busy } = pricing;
  // The quote depends on the way to pay, and in turn says which ways its total allows.
  if (quote && quote.paymentMethods.join() !== allowed.join()) setAllowed(quote.paymentMethods);
  const credit = useCredit({ atCheckout: true });
  const [usesCredit, setUsesCredit] = useState(true);
  const byQuote = quote?.delivery.byQuote ?? false;
  const usable = byQuote ? 0 : Math.min(credit.amount, quote?.total ?? 0);
  const spent = usesCredit ? usable : 0;
  const rest = (quote?.total ?? 0) - spent;
  const contents = JSON.stringify([items.map(toRequest), quote?.coupon]);

  function send(details: OrderDetails): Promise<unknown> {
    setTriedWith(contents);
    setResendFailure(undefined);
    setRefusal(undefined);
    return onPlace(details).catch((error: unknown) => {
      setRefusal(error);
      if (details.credit) credit.refresh();
      throw error;
    });
  }

  function forget(): void {
    clearBuyer();
    form.set(BLANK);
  }

  function sendAgain(details: OrderDetails): void {
    send(details).catch((error: unknown) => setResendFailure((error as Error).message));
  }

  async function place({ email, firstName, lastName, phone }: CheckoutValues): Promise<void> {
    if (!quote || busy || placing) return;
    const name = `${firstName.trim()} ${lastName.trim()}`.trim();
    if (!user && (keep || isRemembered)) rememberedBuyer.set(toRemember(form.values));
    if (user && keep && !saved && !collect)
      saveAddress({ ...toAddress(address), name, phone }).catch(console.warn);
    await send({
      userName: name,
      userEmail: email,
      userPhone: phone,
      whatsappUpdates: form.values.whatsapp ? true : undefined,
      address: collect ? undefined : toAddress(address),
      collect,
      gstin,
      businessName: values.businessName || undefined,
      billingAddress: values.billingAddress || undefined,
      shopperNote: form.values.shopperNote || undefined,
      giftMessage: form.values.giftMessage || undefined,
      paymentMethod,
      coupon: quote.coupon ?? undefined,
      credit: spent > 0 ? { amount: spent, token: credit.token } : undefined,
      expectedTotal: quote.total,
    });
  }

  // Cash on delivery may cost more, so she can still choose another way.
  const isCovered = spent > 0 && rest === 0 && paymentMethod !== 'cod';
  const asksPayment = quote?.total !== 0 && !byQuote && !isCovered;
  const paysOnline = paymentMethod === 'razorpay' && asksPayment;
  const action = byQuote ? t('Ask for a Quote') : t('Place Order');
  return (
    <div className="split">
      <form
        id={formId}
        className="stack loose"
        {...form.props({
          check: (typed) => checkCheckout(asShown(typed, shop), needs),
          save: place,
          inputOf,
        })}
      >
        {!placing && <UnansweredNotice items={items} onPlace={sendAgain} />}
        <OrderNotice />
        {isFolded ? (
          <RememberedBuyer values={values} onChange={() => setFolded(false)} />
        ) : (
          <CountryChoice form={form} />
        )}
        {!user && remembered && (
          <div>
            <button type="button" className="text-action small" onClick={forget}>
              {t('Not you? Forget these details')}
            </button>
          </div>
        )}
        {isFolded && quote && !collect && <DeliveryTerms {...quote.delivery} />}
        {isServed && !isFolded && (
          <>
            <PhoneFields form={form} />
            <DeliveryFields form={form} book={book ?? []} current={saved}>
              {book && !saved && (
                <Choice
                  type="checkbox"
                  label={t('Save this address for next time')}
                  checked={keep}
                  onChange={() => setKeptBy(keep ? undefined : keeper)}
                />
              )}
              {quote && <DeliveryTerms {...quote.delivery} />}
            </DeliveryFields>
            {shop.tax.mode === 'gst' && !address.country && <InvoiceFields form={form} />}
            {!user && !isRemembered && (
              <Choice
                type="checkbox"
                label={t('Remember me on this device')}
                description={t('Your next order then needs no typing.')}
                checked={keep}
                onChange={() => setKeptBy(keep ? undefined : keeper)}
              />
            )}
          </>
        )}
        {isServed && (
          <>
            <WishFields form={form} />
            {asksPayment && (
              <section className="stack">
                <h2>{t('Payment')}</h2>
                <PaymentChoices
                  terms={quote}
                  allowed={allowed}
                  collects={collect}
                  chosen={paymentMethod}
                  onChoose={storedPaymentMethod.set}
                />
                {allowed.length === 0 && (
                  <p className="notice">
                    {t('There is no way to pay for this order here just now. Please contact us.')}
                  </p>
                )}
              </section>
            )}
          </>
        )}
      </form>
      <section className="panel stack" aria-label={t('Order Summary')}>
        <h2>{t('Order Summary')}</h2>
        <CartLines items={items} pricing={pricing} compact />
        {isServed && <Totals items={items} pricing={pricing} />}
        {isServed && usable > 0 && (
          <Choice
            type="checkbox"
            label={t('Use {amount} of store credit', { amount: rupees(usable) })}
            description={
              usesCredit ? t('That leaves {amount} to pay.', { amount: rupees(rest) }) : undefined
            }
            checked={usesCredit}
            onChange={() => setUsesCredit(!usesCredit)}
          />
        )}
        {/* Once the cart or its coupon is mended, the refusal no longer holds. */}
        {quote && triedWith === contents && <FormError message={resendFailure ?? form.failure} />}
        <Button
          type="submit"
          form={formId}
          disabled={!quote || busy || credit.busy || !isServed}
          loading={placing}
        >
          {paysOnline && isServed
            ? t('Pay {amount}', { amount: quote ? rupees(rest) : '' })
            : action}
        </Button>
        {paysOnline && <GatewayHelp error={refusal} allowed={allowed} />}
        <WriteInstead error={refusal} />
      </section>
    </div>
  );
}
