import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { isPageShown } from '@pallu/rules';
import { EmptyState, ErrorState, IconBrandWhatsapp, LoadingState, RichText } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { isMissing } from '../data/client';
import { useAnnouncements } from '../data/content';
import { useOwnPage } from '../data/look';
import { usePageFacts } from '../data/on-server';
import { useHelpLink, useShop } from '../data/shop';
import { ContactForm } from '../features/content/ContactForm';
import { SellerDetails } from '../features/content/SellerDetails';
import { NotFoundPage } from './NotFoundPage';
import { Page } from './Page';

/** One of the seller's pages. A standard one is given its slug, since its path has none. */
export function OwnPage({ slug }: { slug?: string }): ReactElement {
  const params = useParams();
  const { tagline } = useShop();
  const { page, error, retry } = useOwnPage(slug ?? params.slug ?? '');
  const first = (type: string): { text: string; url: string } | undefined =>
    page?.blocks.find((block) => block.type === type);
  usePageFacts({ text: first('text')?.text, image: first('picture')?.url });
  if (!page) {
    if (isMissing(error)) return <NotFoundPage />;
    return error ? <ErrorState message={error.message} onRetry={retry} /> : <LoadingState />;
  }
  // These two always stand, since they also say who the seller is.
  const namesSeller = slug === '_about' || slug === '_privacy';
  if (!namesSeller && !isPageShown(page)) return <NotFoundPage />;
  return (
    <Page title={page.title} subtitle={slug === '_about' && tagline} width="narrow">
      <div className="stack loose">
        {isPageShown(page) && (
          <RichText blocks={page.blocks} renderLink={(props) => <Link {...props} />} />
        )}
        {namesSeller && <SellerDetails />}
      </div>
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
