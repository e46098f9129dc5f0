import { t } from '@pallu/messages';
import { type ReactElement, useEffect, useRef } from 'react';
import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';
import { IconAlertCircle, IconCheck, IconX } from '../../icons';
import classes from './Toaster.module.css';

const VISIBLE = 3;
const DURATION = 4000;

/** Shows the newest three of the twenty toasts that the library keeps. Alt+T moves focus here. */
export function Toaster(): ReactElement {
  const { toasts, handlers } = useToaster({ duration: DURATION });
  const region = useRef<HTMLElement>(null);
  const shown = toasts.filter((each) => each.visible).slice(0, VISIBLE);

  useEffect(() => {
    function focusOnHotkey(event: KeyboardEvent): void {
      if (event.altKey && event.code === 'KeyT') region.current?.focus();
    }
    document.addEventListener('keydown', focusOnHotkey);
    return () => document.removeEventListener('keydown', focusOnHotkey);
  }, []);

  function dismiss(id: string): void {
    // A removed element reports neither blur nor leave, which would pause the rest for good.
    handlers.endPause();
    toast.dismiss(id);
  }

  return (
    <section
      ref={region}
      className={classes.region}
      aria-label={t('Notifications (Alt+T)')}
      aria-live="polite"
      tabIndex={-1}
      onPointerEnter={handlers.startPause}
      onPointerLeave={handlers.endPause}
      onFocus={() => shown.length > 0 && handlers.startPause()}
      onBlur={handlers.endPause}
    >
      {shown.map((each) => (
        <div key={each.id} className={classes.toast} data-type={each.type}>
          {each.type === 'success' && <IconCheck size={20} />}
          {each.type === 'error' && <IconAlertCircle size={20} />}
          <div role="status" className={classes.message}>
            {resolveValue(each.message, each)}
          </div>
          <button type="button" aria-label={t('Dismiss')} onClick={() => dismiss(each.id)}>
            <IconX size={18} />
          </button>
        </div>
      ))}
    </section>
  );
}
