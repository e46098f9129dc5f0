import { Button, Modal, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled, priceFor } from '@pallu/rules';
import type { LivePiece } from '@pallu/sdk';
import {
  FormError,
  OptionPicker,
  PhoneField,
  QuantityStepper,
  useForm,
  useOverlay,
} from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { useRupees } from '../../data/currency';
import { bookInLive } from '../../data/live';
import { liveVisitor } from '../../data/personal';
import { useSession } from '../../data/session';
import { checkPhoneBeside } from '../../data/validation';

const LONGEST_CUT = 10;

interface BookDialogProps {
  slug: string;
  piece: LivePiece;
  onClosed: () => void;
}

/** Asks only for what is missing: who she is, a size, a length. */
export default function BookDialog({ slug, piece, onClosed }: BookDialogProps): ReactElement {
  const rupees = useRupees();
  const { number, variants, unit, minLength = 1, lengthStep, optionName } = piece;
  const overlay = useOverlay(onClosed);
  const { user } = useSession();
  const [known] = useState(liveVisitor.get()?.buyer);
  const form = useForm(known ?? { name: user?.name ?? '', phone: user?.phone ?? '' });
  const [title, setTitle] = useState(variants.length === 1 ? variants[0]?.title : undefined);
  const [length, setLength] = useState(minLength);
  const variant = variants.find((each) => each.title === title);
  const longest = Math.min(variant?.stock || Infinity, Math.max(minLength, LONGEST_CUT));
  const quantity = Math.min(length, longest);

  return (
    <Modal {...overlay} title={t('Book no. {number}', { number })} centered>
      <form
        className="stack"
        {...form.props({
          check: ({ name, phone }) => ({
            name: checkFilled(name, msg('name')),
            phone: checkPhoneBeside(undefined, phone),
          }),
          save: (buyer) => bookInLive(slug, { number, variantId: variant?._id, quantity }, buyer),
          inputOf: (field) => field.replace('buyer.', ''),
          onSaved: overlay.onClose,
        })}
      >
        {variants.length > 1 && (
          <OptionPicker
            name="variant"
            label={optionName}
            values={variants.map(({ title: value, state }) => ({
              value,
              soldOut: state === 'free' ? undefined : state === 'booked' ? 'here' : 'everywhere',
            }))}
            chosen={title}
            onChoose={setTitle}
          />
        )}
        {unit === 'metre' && (
          <QuantityStepper
            label={t('Length')}
            unit={unit}
            value={quantity}
            min={minLength}
            step={lengthStep}
            max={longest}
            onChange={setLength}
          />
        )}
        {!known && (
          <>
            <TextInput
              label={t('Name')}
              autoComplete="name"
              maxLength={120}
              data-autofocus
              {...form.field('name')}
            />
            <PhoneField
              label={t('WhatsApp number')}
              description={t('We send your bill here. Only the shop sees your name and number.')}
              {...form.field('phone')}
            />
          </>
        )}
        <FormError message={form.failure} />
        <Button type="submit" disabled={!variant} loading={form.saving}>
          {variant && variant.state !== 'free'
            ? t('Join the queue')
            : t('Book for {amount}', {
                amount: rupees(priceFor((variant ?? piece).price, quantity)),
              })}
        </Button>
      </form>
    </Modal>
  );
}
