import { t } from '@pallu/messages';
import { Card, Row, WorkProgress } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { pictureCopiesQuery } from '../../../data/imports';
import { paths } from '../../../data/paths';
import { LongList } from './LongList';

/** Nothing, in a shop that has never asked for copies. */
export function PictureCopies(): ReactElement | null {
  const { data } = useQuery(pictureCopiesQuery);
  if (!data) return null;
  const { waiting, copied, failed, failures } = data;
  if (waiting + copied + failed === 0) return null;

  return (
    <Card title={t('Copied pictures')}>
      {waiting > 0 ? (
        <>
          <WorkProgress
            label={t('Copying')}
            done={copied + failed}
            total={waiting + copied + failed}
          />
          <p className="muted small">{t('This goes on by itself. You can leave the page.')}</p>
        </>
      ) : (
        <p>
          {t(
            '{count, plural, one {# picture copied into your shop.} other {# pictures copied into your shop.}}',
            { count: copied },
          )}
        </p>
      )}
      {failed > 0 && (
        <>
          <p>
            {t(
              '{count, plural, one {# picture could not be copied, and stays as a link.} other {# pictures could not be copied, and stay as links.}}',
              { count: failed },
            )}{' '}
            {t('To try again, import the file again.')}
          </p>
          <LongList items={failures}>
            {({ productId, name, link, message }) => (
              <Row key={productId + link} title={name} to={paths.editProduct(productId)}>
                {message}
              </Row>
            )}
          </LongList>
        </>
      )}
    </Card>
  );
}
