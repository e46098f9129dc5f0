import { languageName, t } from '@pallu/messages';
import type { Broadcast } from '@pallu/sdk/admin';
import { Card, Fold, Row, Rows, Sheet, WhatsAppButton } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { DownloadButton } from '../../../components/DownloadButton';
import { Loaded } from '../../../components/Loaded';
import { broadcastListQuery, exportBroadcastList } from '../../../data/broadcasts';

/** For a broadcast that the seller sends from her own WhatsApp. */
export function ListSheet({
  broadcast: { _id, name },
  onClose,
}: {
  broadcast: Broadcast;
  onClose: () => void;
}): ReactElement {
  return (
    <Sheet title={name} onClose={onClose}>
      <p className="muted small">
        {t(
          'Make a broadcast list in WhatsApp with these people, and send it the message. It reaches only those who have saved your number.',
        )}
      </p>
      <Loaded query={useQuery(broadcastListQuery(_id))}>
        {(versions) =>
          versions.map(({ language, text, count, people }) => (
            <Card key={language} title={languageName(language)}>
              <p className="written" lang={language}>
                {text}
              </p>
              <WhatsAppButton variant="filled" phone="" message={text}>
                {t('Share on WhatsApp')}
              </WhatsAppButton>
              <Fold
                title={t('{count, plural, one {# person} other {# people}}', { count })}
                note={count > people.length ? t('The export has them all.') : undefined}
              >
                <Rows>
                  {people.map((person) => (
                    <Row key={person.phone} title={person.name || person.phone}>
                      {person.name && person.phone}
                    </Row>
                  ))}
                </Rows>
              </Fold>
            </Card>
          ))
        }
      </Loaded>
      <DownloadButton fetchFile={() => exportBroadcastList(_id)}>{t('Export CSV')}</DownloadButton>
    </Sheet>
  );
}
