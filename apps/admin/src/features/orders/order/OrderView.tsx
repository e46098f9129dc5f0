import type { StaffOrder } from '@pallu/sdk';
import { type ReactElement, useState } from 'react';
import { CourierCard } from './CourierCard';
import { CustomerCard } from './CustomerCard';
import { type DialogName, DIALOGS, type OpenDialog } from './dialogs';
import { HistoryCard } from './HistoryCard';
import { LinesCard } from './LinesCard';
import { MergedView } from './MergedView';
import { MessagesCard } from './MessagesCard';
import { NextSteps } from './NextSteps';
import { ParcelsCard } from './ParcelsCard';
import { PaymentCard } from './PaymentCard';
import { ResaleCard } from './ResaleCard';
import { ReturnsCard } from './ReturnsCard';
import { StandingCard } from './StandingCard';

export function OrderView({ order }: { order: StaffOrder }): ReactElement {
  const [open, setOpen] = useState<{ name: DialogName; about?: string; order: StaffOrder }>();
  const Dialog = open && DIALOGS[open.name];
  const onOpen: OpenDialog = (name, about) => setOpen({ name, about, order });
  if (order.mergedInto) return <MergedView order={order} into={order.mergedInto} />;

  return (
    <>
      <StandingCard order={order} onOpen={onOpen} />
      <ReturnsCard order={order} onOpen={onOpen} />
      <ResaleCard order={order} onOpen={onOpen} />
      <CourierCard order={order} />
      <ParcelsCard order={order} onOpen={onOpen} />
      <div className="with-aside">
        <LinesCard order={order} onOpen={onOpen} />
        <div className="stack" data-tall>
          <CustomerCard order={order} onOpen={onOpen} />
          <PaymentCard order={order} onOpen={onOpen} />
          <MessagesCard orderId={order._id} />
        </div>
        <HistoryCard order={order} />
      </div>
      <NextSteps order={order} onOpen={onOpen} />
      {Dialog && (
        <Dialog order={open.order} about={open.about} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
