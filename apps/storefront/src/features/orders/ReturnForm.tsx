import { Button, Input, Textarea } from '@mantine/core';
import { MAX_RETURN_PHOTOS } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { Choice, FormError, Picture, QuantityStepper, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { uploadReturnPhoto, useReturnRequest } from '../../data/orders';
import { checkFilled } from '../../data/validation';
import classes from './Orders.module.css';
import { describeSome } from './wording';

type Lines = { lineId: string; quantity: number }[];

const KINDS = { exchange: 'Exchange it', return: 'Return it for a refund' };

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
    kind: keyof typeof KINDS;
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
          lines: lines.length === 0 ? 'Please choose what to send back.' : undefined,
          reason: checkFilled(reason, 'reason'),
        }),
        save: askForReturn,
        onSaved: onDone,
      })}
    >
      <div role="group" aria-label="What to send back">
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
                  label="How many"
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
      <div role="radiogroup" aria-label="What you would like">
        {(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((each) => (
          <Choice
            key={each}
            type="radio"
            name="kind"
            label={KINDS[each]}
            checked={kind === each}
            onChange={() => form.set({ kind: each })}
          />
        ))}
      </div>
      <Textarea
        label="Reason"
        description={kind === 'exchange' && 'Also say what you would like instead.'}
        rows={3}
        maxLength={1000}
        aria-required
        {...form.field('reason')}
      />
      {photos.length > 0 && (
        <div className={classes.photos}>
          {photos.map((url, index) => (
            <button
              key={url}
              type="button"
              className="text-action"
              onClick={() => form.set({ photos: photos.toSpliced(index, 1) })}
            >
              <Picture src={url} alt="" sizes="72px" ratio="1" />
              Remove <span className="visually-hidden">photo {index + 1}</span>
            </button>
          ))}
        </div>
      )}
      {photos.length < MAX_RETURN_PHOTOS && (
        <Input.Wrapper
          id="return-photos"
          label={`Photos (optional, up to ${MAX_RETURN_PHOTOS})`}
          error={upload.error?.message}
        >
          <input
            id="return-photos"
            className={classes.photoInput}
            type="file"
            accept="image/*"
            multiple
            disabled={upload.isPending}
            onChange={({ target }) => {
              upload.mutate([...(target.files ?? [])]);
              target.value = '';
            }}
          />
        </Input.Wrapper>
      )}
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving || upload.isPending}>
        Send Request
      </Button>
      <Button variant="outline" onClick={onDone}>
        Not Now
      </Button>
    </form>
  );
}
