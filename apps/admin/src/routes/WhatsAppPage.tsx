import { t } from '@pallu/messages';
import { rich } from '@pallu/messages/react';
import { Notice, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { whatsAppQuery } from '../data/messages';
import { paths } from '../data/paths';
import { settingsQuery } from '../data/settings';
import { Account } from '../features/people/messages/Account';
import { DailyCap, OfferRate, TopicChoices } from '../features/people/messages/MessageChoices';

export function WhatsAppPage(): ReactElement {
  const account = useQuery(whatsAppQuery);
  return (
    <Page narrow title="WhatsApp" back={{ to: paths.settings, label: t('Settings') }}>
      <Loaded query={useQuery(settingsQuery)}>
        {({ messages }) => (
          <Loaded query={account}>
            {(state) => (
              <>
                {state.trouble && <Notice tone="bad">{state.trouble}</Notice>}
                {!state.configured && (
                  <Notice>
                    {rich(
                      'You send each message yourself, with one tap, from {messagesPage}. To send them automatically, the owner can connect WhatsApp in Settings, under Connections.',
                      { messagesPage: <Link to={paths.messages}>{t('Messages')}</Link> },
                    )}
                  </Notice>
                )}
                <TopicChoices saved={messages} />
                {state.configured && <DailyCap cap={messages.dailyCap} state={state} />}
                {state.configured && <OfferRate rate={messages.offerRate} />}
                {state.configured && <Account state={state} />}
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
