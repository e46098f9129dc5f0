import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime, formatRupees, previewPicture } from '@pallu/rules';
import type { Lot } from '@pallu/sdk/admin';
import { Picture, Tag } from '@pallu/ui';
import { Card, CopyField, Notice, Row, Rows, WhatsAppButton } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { GoLiveButton } from '../../../components/GoLiveButton';
import { StampButton } from '../../../components/stamp/StampButton';
import { publishLot } from '../../../data/lots';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';
import { LotCost } from './LotCost';
import { LotActions } from './LotActions';
import classes from './Lots.module.css';
import { PublishSheet } from './PublishSheet';

export function PublishedLot({ lot, url }: { lot: Lot; url: string }): ReactElement {
  const { title, status, opensAt, image, products } = lot;
  const [moving, setMoving] = useState(false);
  const opening =
    status === 'scheduled' && opensAt
      ? t('Opens on {date}', { date: formatDateTime(opensAt) })
      : undefined;
  const numberOf = (id: string): number => lot.productIds.indexOf(id) + 1;
  const gone = products.filter(({ stock }) => stock === 0);
  const onHold = gone.filter(({ held }) => held > 0).length;

  return (
    <div className={classes.editor}>
      <Card title={t('Share the lot')}>
        {status === 'withdrawn' ? (
          <>
            <Notice tone="warning">{t('The lot is hidden, so its link does not work.')}</Notice>
            <Button onClick={() => setMoving(true)}>{t('Publish again')}</Button>
          </>
        ) : (
          <Notice tone={opening ? 'info' : 'good'}>
            {opening && opensAt
              ? t('Opens on {date}. The link already works, and shows this time.', {
                  date: formatDateTime(opensAt),
                })
              : t('The lot is in the shop.')}
          </Notice>
        )}
        <Picture
          src={previewPicture(image)}
          alt={t("The link's preview")}
          sizes="400px"
          ratio="1200 / 630"
        />
        {status !== 'withdrawn' && (
          <>
            <CopyField label={t('Link')} value={url} />
            <WhatsAppButton
              variant="filled"
              phone=""
              message={[title, opening, url].filter(Boolean).join('\n')}
            >
              {t('Share on WhatsApp')}
            </WhatsAppButton>
            <Button component={Link} variant="default" to={paths.broadcastAbout('lot', lot._id)}>
              {t('Tell customers')}
            </Button>
            <StampButton products={products} numberOf={numberOf}>
              {t('Pictures with code and price')}
            </StampButton>
          </>
        )}
        {opening && (
          <Button variant="default" onClick={() => setMoving(true)}>
            {t('Open now or change the time')}
          </Button>
        )}
        <GoLiveButton pieces={{ lotId: lot._id }} />
        <LotActions lot={lot} />
      </Card>
      <Card
        title={t('{count, plural, one {# piece} other {# pieces}}', { count: products.length })}
        description={dotted(
          t('{count} sold', { count: gone.length - onHold }),
          onHold > 0 && t('{count} booked', { count: onHold }),
        )}
        action={<LotCost lotId={lot._id} />}
      >
        <Rows>
          {products.map(({ _id, name, code, price, stock, held, image: picture }) => (
            <Row
              key={_id}
              title={name}
              to={paths.editProduct(_id)}
              picture={picture}
              aside={stock === 0 && <Tag>{held > 0 ? t('Booked') : t('Sold')}</Tag>}
            >
              {dotted(t('No. {number}', { number: numberOf(_id) }), code, formatRupees(price))}
            </Row>
          ))}
        </Rows>
      </Card>
      {moving && (
        <PublishSheet
          pieceCount={products.length}
          publish={(at) => publishLot(lot._id, at)}
          onClose={() => setMoving(false)}
        />
      )}
    </div>
  );
}
