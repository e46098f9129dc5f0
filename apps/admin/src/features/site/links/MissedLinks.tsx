import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import { IconButton } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import { IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { forgetMissedLink, missedLinksQuery } from '../../../data/redirects';

export function MissedLinks({ onRedirect }: { onRedirect: (path: string) => void }): ReactElement {
  const query = useQuery(missedLinksQuery);
  const forget = useAction(forgetMissedLink);
  return (
    <Card title={t('Most often not found')}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="muted">{t('No visitor has opened a broken link.')}</p>
          ) : (
            <Rows>
              {items.map(({ path, times, lastAt }) => (
                <Row
                  key={path}
                  title={path}
                  aside={
                    <IconButton
                      label={t('Remove {path}', { path })}
                      onClick={() => forget.run(path)}
                    >
                      <IconX size={20} />
                    </IconButton>
                  }
                  actions={
                    <Button
                      variant="default"
                      aria-label={t('Redirect {path}', { path })}
                      onClick={() => onRedirect(path)}
                    >
                      {t('Redirect')}
                    </Button>
                  }
                >
                  {t('{count, plural, one {# time} other {# times}}, last on {date}', {
                    count: times,
                    date: formatDate(lastAt),
                  })}
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
