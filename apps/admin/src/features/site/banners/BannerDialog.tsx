import { Button, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Banner } from '@pallu/sdk';
import { Picture } from '@pallu/ui';
import { FileDrop, FormDialog, UploadProgress } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useDraft } from '../../../components/use-draft';
import { useObjectUrl } from '../../../components/use-object-url';
import { saveBanner } from '../../../data/content';
import { messageOf } from '../../../data/errors';
import classes from './Banners.module.css';

interface Values extends Pick<Banner, 'heading' | 'subtext' | 'link'> {
  image?: File;
  mobileImage?: File;
  remove?: 'mobileImage';
}

const NO_BANNER = { imageUrl: '', mobileImageUrl: '', heading: '', subtext: '', link: '' };

interface BannerPictureProps {
  label: string;
  hint: string;
  chosen: File | undefined;
  stored: string | undefined;
  onChoose: (file: File) => void;
}

function BannerPicture({
  label,
  hint,
  chosen,
  stored,
  onChoose,
}: BannerPictureProps): ReactElement {
  const preview = useObjectUrl(chosen) ?? stored;
  return (
    <div>
      <p className={classes.label}>{label}</p>
      <FileDrop label={label} onDrop={([file]) => onChoose(file)}>
        {preview ? (
          <Picture
            src={preview}
            alt={t('{label}, as chosen', { label })}
            sizes="300px"
            className={classes.fill}
          />
        ) : (
          t('Choose or drop')
        )}
      </FileDrop>
      <p className="muted small">{chosen?.name ?? hint}</p>
    </div>
  );
}

interface BannerDialogProps {
  slot: Banner['carouselId'];
  name: string;
  banner: Banner | undefined;
  onClose: () => void;
}

export function BannerDialog({ slot, name, banner, onClose }: BannerDialogProps): ReactElement {
  const [seen] = useState(banner ?? NO_BANNER);
  const draft = useDraft<Values>({ heading: seen.heading, subtext: seen.subtext, link: seen.link });
  const [sent, setSent] = useState(0);
  const { image, mobileImage, remove } = draft.values;
  const storedForPhones = remove ? undefined : banner?.mobileImageUrl;

  async function save(values: Values): Promise<void> {
    try {
      toast.success(await saveBanner({ carouselId: slot, ...values, seen }, setSent));
    } catch (error) {
      toast.error(t('Upload failed: {error}', { error: messageOf(error) }));
      throw error;
    }
  }

  return (
    <FormDialog
      title={name}
      action={t('Save banner')}
      draft={draft}
      check={() => ({ image: banner || image ? undefined : t('Please upload an image') })}
      save={save}
      onClose={onClose}
    >
      <div className={classes.choosers}>
        <BannerPicture
          label={t('Desktop picture')}
          hint={t('Wide, about 21:9')}
          chosen={image}
          stored={banner?.imageUrl}
          onChoose={(file) => draft.set({ image: file })}
        />
        <BannerPicture
          label={t('Phone picture')}
          hint={t('Optional, 4:5')}
          chosen={mobileImage}
          stored={storedForPhones}
          onChoose={(file) => draft.set({ mobileImage: file })}
        />
      </div>
      {(mobileImage ?? storedForPhones) && (
        <Button
          variant="subtle"
          onClick={() => draft.set({ mobileImage: undefined, remove: 'mobileImage' })}
        >
          {t('Remove the picture for phones')}
        </Button>
      )}
      <TextInput label={t('Heading')} maxLength={120} {...draft.field('heading')} />
      <TextInput label={t('Subtext')} maxLength={240} {...draft.field('subtext')} />
      <TextInput
        label={t('Link')}
        placeholder={t('e.g. {example}', { example: '/fabrics/silk' })}
        inputMode="url"
        autoCapitalize="none"
        {...draft.field('link')}
      />
      {draft.saving && (image ?? mobileImage) && <UploadProgress sent={sent} />}
    </FormDialog>
  );
}
