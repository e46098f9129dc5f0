import { counted } from '@pallu/rules';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { Row } from '../../../components/Rows';
import { WorkProgress } from '../../../components/WorkProgress';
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
    <Card title="Copied pictures">
      {waiting > 0 ? (
        <>
          <WorkProgress label="Copying" done={copied + failed} total={waiting + copied + failed} />
          <p className="muted small">This goes on by itself. You can leave the page.</p>
        </>
      ) : (
        <p>{counted(copied, 'picture')} copied into your shop.</p>
      )}
      {failed > 0 && (
        <>
          <p>
            {counted(failed, 'picture')} could not be copied, and stay as links. Importing the file
            again retries them.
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
