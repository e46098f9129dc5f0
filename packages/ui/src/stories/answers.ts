import { currentLanguage } from '@pallu/messages';

export type State = 'loaded' | 'empty' | 'loading' | 'failed';

interface Answer {
  status: number;
  total?: string;
  body: unknown;
}

interface Recording {
  recordedAt: number;
  /** By who asks, which shop, and the request. A language's code comes first where the words differ. */
  answers: Partial<Record<string, Answer>>;
}

/** What a screen has asked so far. */
export interface Traffic {
  asked: number;
  /** Left waiting, or refused, as the story's state has it. */
  withheld: number;
  unanswered: string[];
  /** From now on, requests meet the story's state. */
  withhold: (spared: RegExp) => void;
}

/** Present while `npm run record:stories` runs. */
const { askDemo } = globalThis as { askDemo?: (question: string) => Promise<Answer> };
const realFetch = fetch.bind(globalThis);
const { recordedAt, answers } = (await (await realFetch('answers.json')).json()) as Recording;

/** Makes it the day of the recording, on which "today" and "2 hours ago" depend. Returns the undoing. */
export function turnClockBack(): () => void {
  const RealDate = Date;
  const since = RealDate.now() - recordedAt;
  const now = (): number => RealDate.now() - since;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given) => Reflect.construct(RealDate, given.length ? given : [now()]) as Date,
    get: (_, name): unknown => (name === 'now' ? now : Reflect.get(RealDate, name)),
  });
  return () => void (globalThis.Date = RealDate);
}

/** Answers every call to the API from the recording, so that none leaves the page. */
export function answerCalls(who: 'guest' | 'owner', state: State): Traffic {
  let spared = /./;
  const traffic: Traffic = {
    asked: 0,
    withheld: 0,
    unanswered: [],
    withhold: (only) => void (spared = only),
  };

  globalThis.fetch = async (input, init) => {
    const request = new Request(input, init);
    const { pathname, search } = new URL(request.url);
    if (!pathname.startsWith('/api/')) return realFetch(request);
    traffic.asked++;
    if ((state === 'loading' || state === 'failed') && !spared.test(pathname)) {
      traffic.withheld++;
      if (state === 'failed') throw new TypeError('Failed to fetch');
      return new Promise<never>(() => undefined);
    }
    const call = `${request.method} ${pathname}${search} ${await request.text()}`.trim();
    const question = `${who} ${state === 'empty' ? 'empty' : 'demo'} ${call}`;
    const answer =
      answers[`${currentLanguage()} ${question}`] ??
      answers[question] ??
      (await askDemo?.(question));
    if (!answer) {
      traffic.unanswered.push(question);
      const message = 'This story has no answer to that. Try it in the demo shop.';
      return Response.json({ code: 'not_recorded', message }, { status: 501 });
    }
    const { status, total, body } = answer;
    return Response.json(body, { status, headers: total ? { 'x-total-count': total } : {} });
  };
  return traffic;
}
