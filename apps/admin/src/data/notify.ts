import { toast } from 'react-hot-toast/headless';
import { speak } from './voice';

const DURATION = 2000;

/** News for a seller who may not be looking at the screen. */
export function notify(message: string): void {
  toast.success(message, { duration: DURATION });
  speak(message);
}
