import { Button } from '@mantine/core';
import { counted, formatDateTime, formatMoney, previewPicture } from '@pallu/rules';
import type { Lot } from '@pallu/sdk/admin';
import { Picture, Tag } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { CopyField } from '../../../components/CopyField';
import { Notice } from '../../../components/Notice';
import { Row, Rows } from '../../../components/Rows';
import { StampButton } from '../../../components/stamp/StampButton';
import { WhatsAppButton } from '../../../components/WhatsAppButton';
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
    status === 'scheduled' && opensAt ? `Opens on ${formatDateTime(opensAt)}` : undefined;
  const gone = products.filter(({ stock }) => stock === 0);
  const onHold = gone.filter(({ held }) => held > 0).length;

  return (
    <div className={classes.editor}>
      <Card title="Share the lot">
        {status === 'withdrawn' ? (
          <>
            <Notice tone="warning">The lot has been withdrawn, so its link leads nowhere.</Notice>
            <Button onClick={() => setMoving(true)}>Publish again</Button>
          </>
        ) : (
          <Notice tone={opening ? 'info' : 'good'}>
            {opening
              ? `${opening}. The link already works, and says so.`
              : 'The lot is in the shop.'}
          </Notice>
        )}
        <Picture
          src={previewPicture(image)}
          alt="The link's preview"
          sizes="400px"
          ratio="1200 / 630"
        />
        {status !== 'withdrawn' && (
          <>
            <CopyField label="Link" value={url} />
            <WhatsAppButton
              variant="filled"
              phone=""
              message={[title, opening, url].filter(Boolean).join('\n')}
            >
              Share on WhatsApp
            </WhatsAppButton>
            <StampButton products={products}>Pictures with code and price</StampButton>
          </>
        )}
        {opening && (
          <Button variant="default" onClick={() => setMoving(true)}>
            Open now or change the time
          </Button>
        )}
        <LotActions lot={lot} />
      </Card>
      <Card
        title={counted(products.length, 'piece')}
        description={dotted(`${gone.length - onHold} sold`, onHold > 0 && `${onHold} on hold`)}
        action={<LotCost lotId={lot._id} />}
      >
        <Rows>
          {products.map(({ _id, name, code, price, stock, held, image: picture }) => (
            <Row
              key={_id}
              title={name}
              to={paths.editProduct(_id)}
              picture={picture}
              aside={stock === 0 && <Tag>{held > 0 ? 'On hold' : 'Sold'}</Tag>}
            >
              {dotted(code, formatMoney(price))}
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
