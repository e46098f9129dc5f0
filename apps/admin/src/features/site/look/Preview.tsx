import { useWindowEvent } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { isPageShown, themeStyles } from '@pallu/rules';
import type { Look } from '@pallu/sdk';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { config } from '../../../data/client';
import classes from './Look.module.css';

const SHOP = new URL(config.shopUrl).origin;

export interface Place {
  path: string;
  section?: string;
}

/** The real storefront in a frame, told to draw the draft. */
export function Preview({ look, place }: { look: Look; place: Place }): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  // Counted, since the frame may be loaded again.
  const [loads, setLoads] = useState(0);

  useWindowEvent('message', ({ origin, data }) => {
    if (origin === SHOP && data === 'pallu:ready') setLoads((count) => count + 1);
  });

  useEffect(() => {
    const { theme, accent, logoPatch, sections, ...rest } = look;
    const preview = {
      ...rest,
      pages: look.pages.filter(isPageShown),
      styles: themeStyles(theme, accent, logoPatch),
      sections: sections.filter(({ hidden }) => !hidden),
    };
    if (loads > 0) frame.current?.contentWindow?.postMessage({ preview }, SHOP);
  }, [look, loads]);

  useEffect(() => {
    if (loads > 0) frame.current?.contentWindow?.postMessage(place, SHOP);
  }, [place, loads]);

  return (
    <div className={classes.preview}>
      <iframe ref={frame} title={t('Preview of your shop')} src={config.shopUrl} />
      {loads === 0 && <p className="muted">{t('Loading the preview...')}</p>}
    </div>
  );
}
