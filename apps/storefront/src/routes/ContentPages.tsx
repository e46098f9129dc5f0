import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { EmptyState, ErrorState, IconBrandWhatsapp, LoadingState, RichText } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { isMissing } from '../data/client';
import { useAnnouncements } from '../data/content';
import { useOwnPage } from '../data/look';
import { usePageFacts } from '../data/on-server';
import type { WrittenPage } from '../data/paths';
import { useHelpLink, useShop } from '../data/shop';
import { ContactForm } from '../features/content/ContactForm';
import { SellerDetails } from '../features/content/SellerDetails';
import { WrittenText } from '../features/content/WrittenText';
import { NotFoundPage } from './NotFoundPage';
import { Page } from './Page';

export function TextPage({ page: { name, title } }: { page: WrittenPage }): ReactElement {
  const { pages, tagline } = useShop();
  // These two always stand, since they also say who the seller is.
  const namesSeller = name === 'about' || name === 'privacy';
  if (!namesSeller && !pages.includes(name)) return <NotFoundPage />;
  return (
    <Page title={say(title)} subtitle={name === 'about' && tagline} width="narrow">
      <div className="stack loose">
        <WrittenText name={name} />
        {namesSeller && <SellerDetails />}
      </div>
    </Page>
  );
}

/** One of the pages that the seller has added. */
export function OwnPage(): ReactElement {
  const { page, error, retry } = useOwnPage(useParams().slug ?? '');
  const first = (type: string): { text: string; url: string } | undefined =>
    page?.blocks.find((block) => block.type === type);
  usePageFacts({ text: first('text')?.text, image: first('picture')?.url });
  if (!page) {
    if (isMissing(error)) return <NotFoundPage />;
    return error ? <ErrorState message={error.message} onRetry={retry} /> : <LoadingState />;
  }
  return (
    <Page title={page.title} width="narrow">
      <RichText blocks={page.blocks} renderLink={(props) => <Link {...props} />} />
    </Page>
  );
}

export function ContactPage(): ReactElement {
  const helpLink = useHelpLink();
  return (
    <Page
      title={t('Contact Us')}
      subtitle={t('Every message gets a ticket number, so that none is lost.')}
      width="medium"
    >
      <div className="split">
        <ContactForm />
        <div className="stack loose">
          {helpLink && (
            <Button
              component="a"
              href={helpLink}
              target="_blank"
              rel="noreferrer"
              variant="outline"
              leftSection={<IconBrandWhatsapp size={20} />}
            >
              {t('Chat on WhatsApp')}
            </Button>
          )}
          <SellerDetails />
        </div>
      </div>
    </Page>
  );
}

export function AnnouncementPage(): ReactElement {
  const { data, error, refetch } = useAnnouncements();
  usePageFacts({ unlisted: true });
  return (
    <Page title={t('Announcements')} width="narrow">
      {!data &&
        (error ? (
          <ErrorState message={error.message} onRetry={() => void refetch()} />
        ) : (
          <LoadingState />
        ))}
      {data?.length === 0 && <EmptyState title={t('There is no news just now.')} />}
      <div className="stack">
        {data?.map((message, index) => (
          <p key={index} className="notice">
            {message}
          </p>
        ))}
      </div>
    </Page>
  );
}
