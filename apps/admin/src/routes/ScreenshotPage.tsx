import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Notice, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { matchesQuery } from '../data/matches';
import { paths } from '../data/paths';
import { Matches } from '../features/checkout/screenshot/Matches';
import { ScreenshotButton } from '../features/checkout/screenshot/ScreenshotButton';

export function ScreenshotPage(): ReactElement {
  const query = useQuery(matchesQuery(useLocation().key));
  return (
    <Page
      narrow
      title={t('Is this available?')}
      back={{ to: paths.sell, label: t('Products') }}
      actions={<ScreenshotButton />}
    >
      <Loaded query={query}>
        {(matches) =>
          matches ? (
            <>
              {matches.waiting > 0 && (
                <Notice>
                  <p>{t('Some of your photos are still being read, so a piece may be missed.')}</p>
                  <Button
                    variant="default"
                    loading={query.isFetching}
                    onClick={() => void query.refetch()}
                  >
                    {t('Try again')}
                  </Button>
                </Notice>
              )}
              <Matches found={matches.products} />
            </>
          ) : (
            <EmptyState title={t('Choose the screenshot that your customer sent.')} />
          )
        }
      </Loaded>
    </Page>
  );
}
