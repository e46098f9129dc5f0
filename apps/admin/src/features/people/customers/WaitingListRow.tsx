import { Button, Group } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { WaitingList } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../../components/use-action';
import { removeWaiter } from '../../../data/following-up';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

export function WaitingListRow({ list }: { list: WaitingList }): ReactElement {
  const { name, productId, lotId, waiting, told, people } = list;
  const remove = useAction(removeWaiter, { done: ({ message }) => message });
  const unnamed = waiting + told - people.length;
  return (
    <Row
      title={
        <>
          <Link to={productId ? paths.editProduct(productId) : paths.lot(lotId ?? '')}>{name}</Link>{' '}
          {waiting > 0 ? (
            <Tag tone="warning">{t('{count} waiting', { count: waiting })}</Tag>
          ) : (
            <Tag tone="good">{t('{count} told', { count: told })}</Tag>
          )}
        </>
      }
    >
      {people.map((person) => (
        <Group key={person._id} className="written" justify="space-between" wrap="nowrap" mt="xs">
          {dotted(person.phone, person.email, person.told ? t('Told') : formatDate(person.since))}
          {!person.told && (
            <Button
              variant="subtle"
              size="compact-sm"
              pos="relative"
              flex="none"
              aria-label={t('Remove {name}', { name: person.phone || person.email })}
              disabled={remove.busy}
              onClick={() => remove.run(person._id)}
            >
              {t('Remove')}
            </Button>
          )}
        </Group>
      ))}
      {unnamed > 0 && <p>{t('and {count} more', { count: unnamed })}</p>}
    </Row>
  );
}
