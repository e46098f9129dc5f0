import type { StoryObj } from '@storybook/react-vite';
import { type ReactElement, useEffect, useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { answerCalls, type State, type Traffic, turnClockBack } from './answers';

interface App {
  who: 'guest' | 'owner';
  /** The calls of the header and menus, which are answered even while a screen waits or fails. */
  frame: RegExp;
  queries: { clear: () => void; isFetching: () => number };
  /** Forgets what the last story left on the device. */
  reset?: () => void;
  open: (path: string) => ReactElement;
}

/** A path, or what finds one through the app's own client. */
type Place = string | (() => Promise<string>);

/** This only catches a hang. */
const PATIENCE = { timeout: 30_000 };

/** A link that the router does not take would lead out of Storybook. */
function stay(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('a[href]')) event.preventDefault();
}

/** Makes stories of an app's real screens. "Empty" is a shop on its first day. */
export function screensOf(app: App): (place: Place, state?: State) => StoryObj {
  return (place, state = 'loaded') => {
    let traffic: Traffic | undefined;

    function Screen(): ReactElement | undefined {
      const [screen, setScreen] = useState<ReactElement>();
      useEffect(() => {
        const calls = (traffic = answerCalls(app.who, state));
        const restoreClock = turnClockBack();
        app.queries.clear();
        app.reset?.();
        addEventListener('click', stay);
        void Promise.resolve(typeof place === 'string' ? place : place()).then((path) => {
          calls.withhold(app.frame);
          if (traffic === calls) setScreen(app.open(path));
        });
        return () => {
          traffic = undefined;
          restoreClock();
          removeEventListener('click', stay);
        };
      }, []);
      return screen;
    }

    function isSettled(): boolean {
      if (traffic?.unanswered.length) return true;
      if (state === 'loading') return Boolean(traffic?.withheld && document.querySelector('main'));
      const sign = state === 'failed' ? 'main [role=alert]' : 'main :is(h1, [role=alert])';
      return app.queries.isFetching() === 0 && document.querySelector(sign) !== null;
    }

    return {
      parameters: { layout: 'fullscreen', hasOwnProviders: true, controls: { disable: true } },
      render: () => <Screen />,
      async play() {
        // What one answer draws may ask for another.
        let asked;
        do {
          await waitFor(() => expect(isSettled(), `The screen is ${state}`).toBe(true), PATIENCE);
          asked = traffic?.asked;
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        } while (asked !== traffic?.asked || !isSettled());
        if (traffic?.unanswered.length)
          throw new Error(`Run npm run record:stories, for: ${traffic.unanswered.join(', ')}`);
      },
    };
  };
}
