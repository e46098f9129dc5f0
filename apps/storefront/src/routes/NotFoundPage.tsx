import { t } from '@pallu/messages';
import { IconSearch } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useOldLink } from '../data/old-links';
import { usePageFacts } from '../data/on-server';
import { paths } from '../data/paths';
import { DeadEnd } from './DeadEnd';

export function NotFoundPage(): ReactElement {
  usePageFacts({ missing: true });
  useOldLink();
  return (
    <DeadEnd
      title={t('Sorry, No Page Found.')}
      description={t('The link may be old, or a part of it may be missing.')}
      icon={<IconSearch size={30} />}
      action={{ label: t('Go Home'), to: paths.home }}
    />
  );
}
