import { Button, TextInput } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { FormError } from '@pallu/ui';
import { Tile, Tiles } from '@pallu/ui/office';
import { IconCamera, IconCameraOff } from '@tabler/icons-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Camera } from '../../../components/scanning/Camera';
import type { Item } from '../../../data/counter';
import { messageOf } from '../../../data/errors';

interface ScannerProps {
  find: (scan: string) => Promise<{ items: Item[]; exact: boolean }>;
  /** Gives why it cannot be added, if it cannot. */
  onItem: (item: Item) => string | undefined;
  /** The camera stays on, and is ignored. */
  paused?: boolean;
}

/** By the camera, by a scanner that types, or by hand. */
export function Scanner({ find, onItem, paused }: ScannerProps): ReactElement {
  const [usesCamera, setUsesCamera] = useLocalStorage({
    key: 'scans-by-camera',
    defaultValue: false,
  });
  const [typed, setTyped] = useState('');
  const [choices, setChoices] = useState<Item[]>([]);
  const [fault, setFault] = useState<string>();

  const input = useRef<HTMLInputElement>(null);
  // A scanner that types needs the focus. On a phone that would only raise the keyboard.
  useEffect(() => {
    if (!paused && matchMedia('(pointer: fine)').matches)
      input.current?.focus({ preventScroll: true });
  }, [paused, choices]);

  function take(item: Item): void {
    const refusal = onItem(item);
    setChoices([]);
    setFault(refusal);
    if (!refusal && 'vibrate' in navigator && navigator.userActivation.hasBeenActive)
      navigator.vibrate(40);
  }

  async function read(scan: string): Promise<void> {
    if (paused || !scan) return;
    try {
      const { items, exact } = await find(scan);
      const [only, another] = items;
      setChoices(items);
      setFault(only ? undefined : t('Nothing here has the code {scan}.', { scan }));
      if (exact && only && !another) take(only);
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  return (
    <>
      {usesCamera && <Camera onCode={read} />}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setTyped('');
          void read(typed.trim());
        }}
      >
        <TextInput
          ref={input}
          aria-label={t('Scan a tag, or type a code or name')}
          placeholder={t('Scan a tag, or type a code or name')}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          rightSectionWidth={56}
          rightSectionPointerEvents="all"
          rightSection={
            <Button
              variant="subtle"
              size="compact-sm"
              aria-label={t('Camera')}
              aria-pressed={usesCamera}
              onClick={() => setUsesCamera(!usesCamera)}
            >
              {usesCamera ? <IconCameraOff size={22} /> : <IconCamera size={22} />}
            </Button>
          }
        />
      </form>
      <FormError message={fault} />
      {choices.length > 0 && (
        <Tiles>
          {choices.map((item) => (
            <Tile
              key={item.variantId}
              title={item.name}
              picture={item.image}
              label={t('Add {name}', { name: item.name })}
              onChoose={() => take(item)}
            >
              <strong>{formatRupees(item.price)}</strong>
            </Tile>
          ))}
        </Tiles>
      )}
    </>
  );
}
