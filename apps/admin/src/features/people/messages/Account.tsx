import { Button } from '@mantine/core';
import type { WhatsAppState } from '@pallu/sdk';
import { Tag, type Tone } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { CopyField } from '../../../components/CopyField';
import { Row, Rows } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { checkWhatsApp } from '../../../data/messages';
import { TOPICS } from './topics';

const APPROVALS: Record<string, [string, Tone] | undefined> = {
  APPROVED: ['Approved', 'good'],
  PENDING: ['In review', 'warning'],
  MISSING: ['Not created', 'warning'],
  REJECTED: ['Rejected', 'bad'],
  PAUSED: ['Paused', 'bad'],
  DISABLED: ['Disabled', 'bad'],
};

/** The shop's account with the WhatsApp Cloud API. */
export function Account({ state }: { state: WhatsAppState }): ReactElement {
  const check = useAction(checkWhatsApp, { done: 'Checked with WhatsApp' });
  return (
    <>
      <Card
        title="Templates"
        description="WhatsApp approves each kind of message first, usually within a day. Until then it waits for your tap."
        action={
          <Button
            variant="default"
            size="compact-sm"
            loading={check.busy}
            onClick={() => check.run()}
          >
            Check now
          </Button>
        }
      >
        <Rows>
          {state.templates.map(({ name, topic, status, reason }) => {
            const [label, tone] = APPROVALS[status] ?? [status, 'warning'];
            return (
              <Row
                key={name}
                title={topic ? TOPICS[topic] : 'Code to sign in'}
                aside={<Tag tone={tone}>{label}</Tag>}
              >
                {reason}
              </Row>
            );
          })}
        </Rows>
      </Card>
      <Card
        title="Webhook"
        description="Paste these into your Meta app, under WhatsApp, Configuration. Subscribe to messages, message_template_status_update and user_preferences."
      >
        <div className="stack">
          <CopyField label="Callback URL" value={state.webhookUrl} />
          <CopyField label="Verify token" value={state.verifyToken} />
        </div>
      </Card>
    </>
  );
}
