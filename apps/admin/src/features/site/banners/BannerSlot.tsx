import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Banner } from '@pallu/sdk';
import { Picture } from '@pallu/ui';
import { Card, RowButtons, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { deleteBanner } from '../../../data/content';
import { dotted } from '../../../data/words';
import { BannerDialog } from './BannerDialog';
import classes from './Banners.module.css';

interface BannerSlotProps {
  slot: Banner['carouselId'];
  name: string;
  banner: Banner | undefined;
}

export function BannerSlot({ slot, name, banner }: BannerSlotProps): ReactElement {
  const [editing, setEditing] = useState(false);
  const confirm = useConfirm();
  const remove = useAction(() => deleteBanner(slot), {
    done: t('Banner deleted'),
    failed: t('Delete failed'),
  });
  const question = {
    title: t('Delete {name}?', { name }),
    message: t('Its pictures and words are taken off the home page.'),
    action: t('Delete'),
  };

  return (
    <Card
      title={name}
      description={!banner && t('Empty')}
      action={
        banner ? (
          <div className={classes.buttons}>
            <RowButtons
              name={name}
              onEdit={() => setEditing(true)}
              onRemove={() => confirm(question, remove.run)}
            />
          </div>
        ) : (
          <Button variant="default" onClick={() => setEditing(true)}>
            {t('Add a banner')}
          </Button>
        )
      }
    >
      {banner && (
        <>
          <div className={classes.shapes}>
            <Picture src={banner.imageUrl} alt={t('On a computer')} sizes="540px" ratio="21 / 9" />
            <Picture
              src={banner.mobileImageUrl || banner.imageUrl}
              alt={t('On a phone')}
              sizes="190px"
              ratio="4 / 5"
            />
          </div>
          <div className="written">
            <h3>{banner.heading}</h3>
            <p className="muted small">{dotted(banner.subtext, banner.link)}</p>
          </div>
        </>
      )}
      {editing && (
        <BannerDialog slot={slot} name={name} banner={banner} onClose={() => setEditing(false)} />
      )}
    </Card>
  );
}
