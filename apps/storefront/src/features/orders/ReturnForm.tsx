import { Button, Textarea } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { checkFilled, describeSome, MAX_RETURN_PHOTOS, NOTHING_TO_SEND_BACK } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { Choice, FormError, QuantityStepper, RadioChoices, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { uploadReturnPhoto, useReturnRequest } from '../../data/orders';
import { ReturnPhotos } from './ReturnPhotos';

type Lines = { lineId: string; quantity: number }[];

export function ReturnForm({
  order,
  offered,
  onDone,
}: {
  order: OrderDetail;
  offered: Lines;
  onDone: () => void;
}): ReactElement {
  const askForReturn = useReturnRequest(order.token);
  const form = useForm<{
    kind: 'exchange' | 'return';
    lines: Lines;
    reason: string;
    photos: string[];
  }>({
    kind: 'exchange',
    lines: offered.length === 1 ? offered : [],
    reason: '',
    photos: [],
  });
  const { kind, lines, photos } = form.values;
  const upload = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files.slice(0, MAX_RETURN_PHOTOS - photos.length)) {
        const url = await uploadReturnPhoto(order.token, file);
        form.set((values) => ({ photos: [...new Set([...values.photos, url])] }));
      }
    },
  });
  const choose = (lineId: string, quantity?: number): void =>
    form.set({
      lines: [
        ...lines.filter((each) => each.lineId !== lineId),
        ...(quantity ? [{ lineId, quantity }] : []),
      ],
    });

  return (
    <form
      className="stack"
      {...form.props({
        check: ({ reason }) => ({
          lines: lines.length === 0 ? say(NOTHING_TO_SEND_BACK) : undefined,
          reason: checkFilled(reason, msg('reason')),
        }),
        save: askForReturn,
        onSaved: onDone,
      })}
    >
      <div role="group" aria-label={t('What to send back')}>
        {offered.map((line) => {
          const { lineId, quantity: most } = line;
          const chosen = lines.find((each) => each.lineId === lineId);
          const isCut = order.products.some(
            (each) => each.lineId === lineId && each.unit === 'metre',
          );
          return (
            <Choice
              key={lineId}
              type="checkbox"
              name="lines"
              label={describeSome(order, [line])}
              checked={chosen !== undefined}
              onChange={() => choose(lineId, chosen ? undefined : most)}
            >
              {most > 1 && !isCut && (
                <QuantityStepper
                  label={t('How many')}
                  value={chosen?.quantity ?? most}
                  max={most}
                  onChange={(quantity) => choose(lineId, quantity)}
                />
              )}
            </Choice>
          );
        })}
        <FormError message={form.faults.lines} />
      </div>
      <RadioChoices
        label={t('What you would like')}
        name="kind"
        options={{ exchange: t('Exchange it'), return: t('Return it for a refund') }}
        value={kind}
        onChange={(chosen) => form.set({ kind: chosen })}
      />
      <Textarea
        label={t('Reason')}
        description={kind === 'exchange' && t('Also say what you would like instead.')}
        rows={3}
        maxLength={1000}
        aria-required
        {...form.field('reason')}
      />
      <ReturnPhotos
        photos={photos}
        upload={upload}
        onRemove={(index) => form.set({ photos: photos.toSpliced(index, 1) })}
      />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving || upload.isPending}>
        {t('Send Request')}
      </Button>
      <Button variant="outline" onClick={onDone}>
        {t('Not Now')}
      </Button>
    </form>
  );
}
