import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { addressLines, internationalPhone, PLACEHOLDER_PHONE } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Card, CopyField, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../../data/paths';
import { CourierCharges } from './CourierCharges';
import type { DialogName, OpenDialog } from './dialogs';
import classes from './Order.module.css';
import { TradeRows } from './TradeRows';
import { Wishes } from './Wishes';

export function CustomerCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const { name, phone, email, address, courier, trackingNumber, steps, status, shipments } = order;
  const edit = (label: string, dialog: DialogName): ReactElement => (
    <Button variant="subtle" size="compact-sm" aria-label={label} onClick={() => onOpen(dialog)}>
      {t('Edit')}
    </Button>
  );

  return (
    <Card
      title={t('Customer')}
      action={
        (steps.includes('change-address') || (status === 'delivered' && address)) &&
        edit(t('Edit address'), 'change-address')
      }
    >
      <div className="written">
        <h3>
          {order.customerId && order.tags ? (
            <Link to={paths.customer(order.customerId)}>{name || t('No name yet')}</Link>
          ) : (
            name || t('No name yet')
          )}
        </h3>
        {order.resale && (
          <p>
            {t('To her buyer: {name}, {phone}', {
              name: order.resale.name,
              phone: order.resale.phone,
            })}
          </p>
        )}
        {address ? (
          addressLines(address).join('\n')
        ) : (
          <span className="muted">
            {order.collect ? t('Collects it in person') : t('No address')}
          </span>
        )}
        <div className={classes.contacts}>
          {phone === PLACEHOLDER_PHONE ? (
            <span>{phone}</span>
          ) : (
            phone && <a href={`tel:${internationalPhone(phone)}`}>{phone}</a>
          )}
          {email && <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>}
        </div>
      </div>
      <TradeRows order={order} onOpen={onOpen} />
      <Wishes order={order} />
      {shipments.length === 1 && shipments[0]?.dispatchedAt && (
        <Rows>
          <Row
            title={courier || t('No courier given')}
            aside={edit(t('Edit tracking'), 'tracking')}
          >
            {trackingNumber || t('No tracking number')}
          </Row>
        </Rows>
      )}
      <CourierCharges order={order} />
      <CopyField label={t('Her order page')} value={order.shopperUrl} />
    </Card>
  );
}
