import type { StaffOrder } from '@pallu/sdk';
import { type ReactElement, useState } from 'react';
import { CustomerCard } from './CustomerCard';
import { type DialogName, DIALOGS } from './dialogs';
import { HistoryCard } from './HistoryCard';
import { LinesCard } from './LinesCard';
import { NextSteps } from './NextSteps';
import { PaymentCard } from './PaymentCard';
import { StandingCard } from './StandingCard';

export function OrderView({ order }: { order: StaffOrder }): ReactElement {
  const [open, setOpen] = useState<DialogName>();
  const Dialog = open && DIALOGS[open];

  return (
    <>
      <StandingCard order={order} onOpen={setOpen} />
      <div className="with-aside">
        <LinesCard order={order} />
        <div className="stack" data-tall>
          <CustomerCard order={order} onOpen={setOpen} />
          <PaymentCard order={order} />
        </div>
        <HistoryCard order={order} />
      </div>
      <NextSteps order={order} onOpen={setOpen} />
      {Dialog && <Dialog order={order} onClose={() => setOpen(undefined)} />}
    </>
  );
}
