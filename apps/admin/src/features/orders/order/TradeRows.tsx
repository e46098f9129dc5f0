import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDate, isAbroad } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { DownloadButton } from '../../../components/DownloadButton';
import { fetchCustomsSheet } from '../../../data/orders';
import { useTrade } from '../../../data/trade';
import { dotted } from '../../../data/words';
import type { DialogName, OpenDialog } from './dialogs';

/** An export's papers, or else the business that the order is invoiced to. */
export function TradeRows({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement | null {
  const { gstin, businessName, billingAddress, shippingBill: bill, can } = order;
  const { hasGst } = useTrade();
  const edit = (label: string, dialog: DialogName, words = t('Edit')): ReactElement | false =>
    can.edit && (
      <Button variant="subtle" size="compact-sm" aria-label={label} onClick={() => onOpen(dialog)}>
        {words}
      </Button>
    );

  if (isAbroad(order.address)) {
    if (!can.edit) return null;
    return (
      <Rows>
        <Row
          title={t('Customs data sheet')}
          aside={
            <DownloadButton
              size="compact-sm"
              aria-label={t('Customs data sheet as PDF')}
              fetchFile={() => fetchCustomsSheet(order)}
            >
              {t('PDF')}
            </DownloadButton>
          }
        />
        {hasGst && (
          <Row title={t('Shipping bill')} aside={edit(t('Edit shipping bill'), 'shipping-bill')}>
            {bill ? dotted(bill.number, formatDate(bill.date), bill.portCode) : t('Not given yet')}
          </Row>
        )}
      </Rows>
    );
  }
  if (!gstin && !businessName)
    return hasGst ? <div>{edit(t('Add a GSTIN'), 'business', t('Add a GSTIN'))}</div> : null;
  return (
    <Rows>
      <Row title={businessName || t('Business')} aside={edit(t('Edit business'), 'business')}>
        {dotted(gstin && `GSTIN ${gstin}`, billingAddress)}
      </Row>
    </Rows>
  );
}
