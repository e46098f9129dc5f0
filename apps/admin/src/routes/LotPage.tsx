import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { lotQuery } from '../data/lots';
import { paths } from '../data/paths';
import { LotEditor } from '../features/catalogue/lots/LotEditor';
import { PublishedLot } from '../features/catalogue/lots/PublishedLot';

export function LotPage(): ReactElement {
  const { lotId = '' } = useParams();
  const query = useQuery(lotQuery(lotId));
  const navigate = useNavigate();

  return (
    <Page
      title={query.data?.url ? query.data.title : t('New lot')}
      back={{ to: paths.lots, label: t('Lots') }}
    >
      <Loaded query={query}>
        {(lot) =>
          lot.url ? (
            <PublishedLot lot={lot} url={lot.url} />
          ) : (
            <LotEditor key={lot._id} lot={lot} onDiscarded={() => void navigate(paths.lots)} />
          )
        }
      </Loaded>
    </Page>
  );
}
