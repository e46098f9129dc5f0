import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Sheet, SheetButtons } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { useAction } from '../../../components/use-action';
import { useObjectUrl } from '../../../components/use-object-url';
import classes from './Categories.module.css';
import { cropToJpeg } from './crop';

interface CropDialogProps {
  /** A chosen file, or the URL of a stored picture. */
  source: File | string;
  onCropped: (picture: File) => void;
  onClose: () => void;
}

export function CropDialog({ source, onCropped, onClose }: CropDialogProps): ReactElement {
  const fileUrl = useObjectUrl(source instanceof File ? source : undefined);
  const url = source instanceof File ? (fileUrl ?? '') : source;
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const confirm = useAction((chosen: Area) => cropToJpeg(url, chosen).then(onCropped));

  return (
    <Sheet title={t('Crop Image')} onClose={onClose}>
      <div className={classes.cropper}>
        {url && (
          <Cropper
            image={url}
            aspect={1}
            cropShape="round"
            showGrid={false}
            crop={crop}
            zoom={zoom}
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropComplete={(_, pixels) => setArea(pixels)}
            cropperProps={{
              role: 'group',
              'aria-label': t('The part to keep. Drag it, or use the arrow keys'),
            }}
          />
        )}
      </div>
      <label className={classes.zoom}>
        {t('Zoom')}
        <input
          type="range"
          min={1}
          max={3}
          step={0.1}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      <SheetButtons>
        <Button variant="default" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button
          disabled={!area}
          loading={confirm.busy}
          onClick={() => area && confirm.run(area, onClose)}
        >
          {t('Confirm')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
