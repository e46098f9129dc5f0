import { Button } from '@mantine/core';
import { ENGLISH, languageName, msg, type Phrase, say, t } from '@pallu/messages';
import type { WhatsAppState } from '@pallu/sdk';
import { Tag, type Tone } from '@pallu/ui';
import { Card, CopyField, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { checkWhatsApp } from '../../../data/messages';
import { dotted } from '../../../data/words';
import { TOPICS } from './topics';

const APPROVALS: Record<string, [Phrase, Tone] | undefined> = {
  APPROVED: [msg('Approved'), 'good'],
  PENDING: [msg('In review'), 'warning'],
  MISSING: [msg('Not created'), 'warning'],
  REJECTED: [msg('Rejected'), 'bad'],
  PAUSED: [msg('Paused'), 'bad'],
  DISABLED: [msg('Disabled'), 'bad'],
};

/** The shop's account with the WhatsApp Cloud API. */
export function Account({ state }: { state: WhatsAppState }): ReactElement {
  const check = useAction(checkWhatsApp, { done: t('Checked with WhatsApp') });
  return (
    <>
      <Card
        title={t('Templates')}
        description={t(
          'WhatsApp approves each kind of message first, usually within a day. Until then it waits for your tap.',
        )}
        action={
          <Button
            variant="default"
            size="compact-sm"
            loading={check.busy}
            onClick={() => check.run()}
          >
            {t('Check now')}
          </Button>
        }
      >
        <Rows>
          {state.templates.map(({ name, language, topic, status, reason }) => {
            const [label, tone] = APPROVALS[status] ?? [status, 'warning'];
            return (
              <Row
                key={name + language}
                title={dotted(
                  topic ? TOPICS[topic] : t('Code to sign in'),
                  language !== ENGLISH && languageName(language),
                )}
                aside={<Tag tone={tone}>{say(label)}</Tag>}
              >
                {reason}
              </Row>
            );
          })}
        </Rows>
      </Card>
      <Card
        title={t('Webhook')}
        description={t(
          'Paste these into your Meta app, under WhatsApp, Configuration. Subscribe to messages, message_template_status_update, template_category_update and user_preferences. Then put the app in Live mode.',
        )}
      >
        <div className="stack">
          <CopyField label={t('Callback URL')} value={state.webhookUrl} />
          <CopyField label={t('Verify token')} value={state.verifyToken} />
        </div>
      </Card>
    </>
  );
}
