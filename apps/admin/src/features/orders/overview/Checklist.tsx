import { t } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Settings, ShopProfile, ShownLook } from '@pallu/sdk';
import { Card, Row, Rows, WorkProgress } from '@pallu/ui/office';
import { IconChevronRight, IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { shownLookQuery } from '../../../data/look';
import { paths } from '../../../data/paths';
import { productsQuery } from '../../../data/products';
import { settingsQuery, shopQuery } from '../../../data/settings';

/** What a shop is called until its owner names it. */
// eslint-disable-next-line pallu/words -- A stored name.
const UNNAMED = 'Pallu';
/** What a new shop's home page promises before its owner has offered it. */
// eslint-disable-next-line pallu/words -- Stored titles.
const PRESUMED = ['Special Gifts', 'Support 24/7'];

interface Step {
  title: string;
  why: string;
  to: string;
  done: boolean;
  /** Said in place of `why` once it is done. */
  afterwards?: string | false;
}

function stepsOf(
  { shop, contact, legal, checkout }: Settings,
  { paymentMethods }: ShopProfile,
  { sections, benefits, benefitsConfirmed, pages }: ShownLook,
  liveProducts: number,
): Step[] {
  const section = paths.settingsSection;
  return [
    {
      title: t('Name your shop'),
      why: t('It is at the top of every page, message and invoice.'),
      to: section('shop'),
      done: shop.name !== UNNAMED,
    },
    {
      title: t('Add your first product'),
      why: t('You can also add a whole lot from your photos.'),
      to: paths.addProduct,
      done: liveProducts > 0,
    },
    {
      title: t('Choose how you are paid'),
      why: t('Cash on delivery, UPI or Razorpay.'),
      to: section('payments'),
      done: paymentMethods.length > 0,
      afterwards: paymentMethods.join() === 'cod' && t('Cash on delivery is on. You can add UPI.'),
    },
    {
      title: t('What shoppers must give'),
      why: '',
      to: section('payments'),
      done: true,
      afterwards:
        checkout.needsEmail &&
        checkout.needsLastName &&
        t('Do your shoppers all have an email and a last name? If not, make these optional.'),
    },
    {
      title: t('Add your WhatsApp number'),
      why: t('Shoppers ask before they buy.'),
      to: section('contact'),
      done: contact.whatsapp !== '',
    },
    {
      title: t('Give your business details'),
      why: t('Name, address, state, and who takes complaints, with a phone or email.'),
      to: section('tax'),
      done:
        [legal.name, legal.address, legal.state, legal.grievanceOfficer].every(Boolean) &&
        Boolean(legal.grievancePhone || legal.grievanceEmail),
    },
    {
      title: t('Rules for online shops'),
      why: t('Check your shop once a year, and join the consumer helpline.'),
      to: section('tax'),
      done: legal.joinedHelpline && Date.now() - Date.parse(legal.auditedOn) < 366 * DAY,
    },
    {
      title: t('Check your home page offers'),
      why: t('Your home page offers Special Gifts and Support 24/7.'),
      to: `${paths.look}?part=benefits`,
      done:
        benefitsConfirmed ||
        !sections.some(({ type }) => type === 'benefits') ||
        !benefits.some(({ title }) => PRESUMED.includes(title)),
    },
    {
      title: t('Write your returns policy'),
      why: t('Write one even if you take no returns.'),
      to: `${paths.look}?part=pages`,
      done: pages.some(({ slug }) => slug === '_returns'),
    },
  ];
}

/** What remains before a new shop can sell. It goes once all is done. */
export function Checklist(): ReactElement | null {
  const { data: settings } = useQuery(settingsQuery);
  const { data: shop } = useQuery(shopQuery);
  const { data: live } = useQuery(productsQuery({ view: 'live', limit: 1 }));
  const { data: look } = useQuery(shownLookQuery);
  const steps = settings && shop && look && live ? stepsOf(settings, shop, look, live.total) : [];
  const finished = steps.filter(({ done }) => done).length;
  if (finished === steps.length) return null;

  return (
    <Card title={t('Before you open')}>
      <WorkProgress label={t('Steps done')} done={finished} total={steps.length} />
      <Rows>
        {steps.map(({ title, why, to, done, afterwards }) => (
          <Row
            key={title}
            title={title}
            to={to}
            icon={
              done ? (
                <IconCircleCheckFilled
                  role="img"
                  aria-label={t('Done')}
                  color="var(--pallu-good)"
                />
              ) : (
                <IconCircleDashed color="var(--pallu-field-border)" />
              )
            }
            aside={<IconChevronRight size={18} />}
          >
            {done ? afterwards : why}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
