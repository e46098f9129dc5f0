import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDateTime, isStandardPage, THEMES } from '@pallu/rules';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { pastLooksQuery } from '../../../data/look';
import { dotted } from '../../../data/words';
import type { Editing } from './use-look-draft';

const QUESTION = {
  title: msg('Bring this look back?'),
  message: msg(
    'It replaces your draft, with the menu and pages that it had. About Us and your policies stay as they are now. Shoppers see it once you publish.',
  ),
  action: msg('Bring it back'),
};

export function PastPanel({ look: now, change }: Editing): ReactElement {
  const query = useQuery(pastLooksQuery);
  const confirm = useConfirm();
  return (
    <Card title={t('Earlier looks')} description={t('The last ten that you published.')}>
      <Loaded query={query}>
        {(looks) => (
          <Rows>
            {looks.map(({ publishedAt, look }, index) => {
              const name = publishedAt ? formatDateTime(publishedAt) : t('As a new shop');
              const own = look.pages.filter((page) => !isStandardPage(page));
              const pages = [...own, ...now.pages.filter(isStandardPage)];
              return (
                <Row
                  key={index}
                  title={name}
                  aside={
                    index > 0 && (
                      <Button
                        variant="default"
                        aria-label={t('Bring back: {name}', { name })}
                        onClick={() => confirm(QUESTION, () => change({ ...look, pages }))}
                      >
                        {t('Bring back')}
                      </Button>
                    )
                  }
                >
                  {dotted(
                    index === 0 && t('In the shop now'),
                    THEMES[look.theme].title,
                    own.length > 0 &&
                      t('{count, plural, one {# page} other {# pages}}', { count: own.length }),
                  )}
                </Row>
              );
            })}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
