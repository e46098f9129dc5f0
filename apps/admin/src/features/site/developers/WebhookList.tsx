import { Button, TextInput } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { FEED_EVENTS, type FeedSubject, feedSubjectOf, formatDateTime } from '@pallu/rules';
import type { WebhookEndpoint } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Card, Choices, FormDialog, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import {
  addWebhook,
  removeWebhook,
  resumeWebhook,
  rotateWebhookSecret,
  webhooksQuery,
} from '../../../data/developers';
import { dotted } from '../../../data/words';
import { DeliveryLog } from './DeliveryLog';
import { SecretSheet } from './SecretSheet';

const SUBJECT_NAMES: Record<Exclude<FeedSubject, 'shop'>, Phrase> = {
  order: msg('Orders'),
  payment: msg('Payments'),
  refund: msg('Refunds'),
  parcel: msg('Parcels'),
  product: msg('Products'),
  stock: msg('Stock'),
  customer: msg('Customers'),
};
const SUBJECTS = Object.entries(SUBJECT_NAMES);

type Added = WebhookEndpoint & { secret: string };

interface WebhookDialogProps {
  onAdded: (added: Added) => void;
  onClose: () => void;
}

function WebhookDialog({ onAdded, onClose }: WebhookDialogProps): ReactElement {
  const draft = useDraft({ url: '', subjects: ['order'] });
  return (
    <FormDialog
      title={t('New webhook')}
      action={t('Add')}
      draft={draft}
      save={({ url, subjects }) =>
        addWebhook({
          url,
          events: FEED_EVENTS.filter((type) => subjects.includes(feedSubjectOf(type))),
        }).then(onAdded)
      }
      onClose={onClose}
    >
      <TextInput
        label={t('Link')}
        type="url"
        aria-required
        data-autofocus
        {...draft.field('url')}
      />
      <Choices
        label={t('What it is told about')}
        options={SUBJECTS.map(([value, name]) => ({ value, label: say(name) }))}
        values={draft.values.subjects}
        onChange={(subjects) => draft.set({ subjects })}
      />
    </FormDialog>
  );
}

function WebhookRow({ endpoint }: { endpoint: WebhookEndpoint }): ReactElement {
  const { _id, url, events, stopped, deliveredAt } = endpoint;
  const [showsLog, setShowsLog] = useState(false);
  const confirm = useConfirm();
  const remove = useAction(() => removeWebhook(_id), { done: t('Removed') });
  const resume = useAction(() => resumeWebhook(_id));
  const [secret, setSecret] = useState<string>();
  const rotate = useAction(async () => setSecret((await rotateWebhookSecret(_id)).secret));
  const name = new URL(url).host;
  const rotation = {
    title: t('New secret'),
    message: t('The old secret works for one more day. Give the new one to your developer today.'),
    action: t('New secret'),
  };
  const question = {
    title: t('Remove {name}?', { name }),
    message: t('The program that uses it stops working at once.'),
    action: t('Remove'),
  };

  return (
    <Row
      title={url}
      aside={stopped && <Tag tone="bad">{t('Stopped')}</Tag>}
      actions={
        <>
          {stopped && (
            <Button size="compact-md" loading={resume.busy} onClick={() => resume.run()}>
              {t('Start again')}
            </Button>
          )}
          <Button variant="default" size="compact-md" onClick={() => setShowsLog(true)}>
            {t('History')}
          </Button>
          <Button
            variant="default"
            size="compact-md"
            loading={rotate.busy}
            onClick={() => confirm(rotation, () => rotate.run())}
          >
            {t('New secret')}
          </Button>
          <Button
            variant="default"
            size="compact-md"
            aria-label={t('Remove {name}', { name })}
            onClick={() => confirm(question, () => remove.run())}
          >
            {t('Remove')}
          </Button>
          {secret && (
            <SecretSheet title={name} secret={secret} onClose={() => setSecret(undefined)} />
          )}
          {showsLog && <DeliveryLog endpoint={endpoint} onClose={() => setShowsLog(false)} />}
        </>
      }
    >
      {stopped === 'secret-lost' && (
        <p>{t('This server cannot read its secret. Make a new one first.')}</p>
      )}
      {dotted(
        ...SUBJECTS.map(
          ([subject, words]) => events.some((type) => feedSubjectOf(type) === subject) && words,
        ),
        deliveredAt
          ? t('Last used {time}', { time: formatDateTime(deliveredAt) })
          : t('Never used'),
      )}
    </Row>
  );
}

export function WebhookList(): ReactElement {
  const query = useQuery(webhooksQuery);
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<Added>();

  return (
    <Card
      title={t('Webhooks')}
      description={t('A webhook tells another program when something changes in your shop.')}
      action={<Button onClick={() => setAdding(true)}>{t('New webhook')}</Button>}
    >
      <Loaded query={query}>
        {(endpoints) =>
          endpoints.length === 0 ? (
            <p className="muted">{t('Nothing yet')}</p>
          ) : (
            <Rows>
              {endpoints.map((endpoint) => (
                <WebhookRow key={endpoint._id} endpoint={endpoint} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {adding && <WebhookDialog onAdded={setAdded} onClose={() => setAdding(false)} />}
      {added && !adding && (
        <SecretSheet
          title={new URL(added.url).host}
          secret={added.secret}
          onClose={() => setAdded(undefined)}
        />
      )}
    </Card>
  );
}
