import { Button } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import type { Finding } from '@pallu/sdk/admin';
import { Tag, type Tone } from '@pallu/ui';
import { Card, Page, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '../components/Loaded';
import { useAction } from '../components/use-action';
import { connectionsQuery, sendTestMail } from '../data/connections';
import { paths } from '../data/paths';

/** In the order in which they are listed. */
const STATES: Record<Finding['state'], [words: Phrase, tone: Tone]> = {
  failed: [msg('Failed'), 'bad'],
  warning: [msg('Please check'), 'warning'],
  ok: [msg('Working'), 'good'],
  off: [msg('Not set up'), 'neutral'],
};

/** Advice is written for a terminal too, with its commands between backticks. */
function withCommands(advice: string): ReactNode[] {
  return advice
    .split('`')
    .map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part));
}

export function ConnectionsPage(): ReactElement {
  const query = useQuery(connectionsQuery);
  const testMail = useAction(sendTestMail, { done: (message) => message });
  return (
    <Page
      narrow
      title={t('Connections')}
      description={t('Nothing is sent or charged. Show this to whoever runs your server.')}
      back={{ to: paths.settings, label: t('Settings') }}
      actions={
        <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
          {t('Check again')}
        </Button>
      }
    >
      <Loaded query={query}>
        {(findings) => (
          <Card>
            <Rows>
              {Object.entries(STATES).flatMap(([state, [words, tone]]) =>
                findings
                  .filter((finding) => finding.state === state)
                  .map(({ name, detail, advice }) => (
                    <Row key={name} title={name} aside={<Tag tone={tone}>{say(words)}</Tag>}>
                      <p>{detail}</p>
                      {advice && <p>{withCommands(advice)}</p>}
                      {name === t('Mail') && (state === 'ok' || state === 'warning') && (
                        <Button
                          variant="default"
                          size="compact-md"
                          mt="xs"
                          loading={testMail.busy}
                          onClick={() => testMail.run()}
                        >
                          {t('Send a test')}
                        </Button>
                      )}
                    </Row>
                  )),
              )}
            </Rows>
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
