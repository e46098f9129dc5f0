import { ok } from '../caller';
import { startTestShop, type TestShop } from '../shop';
import { insist } from './money';
import { PEOPLE } from './people';
import { closeBooks } from './people/accountant';
import { NothingToChoose, pickBy, shortest, type Deed, type Story } from './story';
import { COUPON, World } from './world';

export const DEEDS: Record<string, Deed> = Object.assign({}, ...PEOPLE.map(({ deeds }) => deeds));

const MOST_ROUNDS = 12;

/** Late on a month's last day, so that its stories run on into the next. Mail would double their time. */
export async function openShop(): Promise<TestShop> {
  const shop = await startTestShop({
    gateway: true,
    now: '2026-11-30T21:30:00+05:30',
    env: { SMTP_URL: '' },
  });
  await ok(shop.owner.post('/api/coupons', COUPON));
  return shop;
}

/** Whether anything happened. */
async function happens(world: World, act: () => Promise<unknown> | undefined): Promise<boolean> {
  const before = world.told.length;
  try {
    await act();
  } catch (error) {
    if (!(error instanceof NothingToChoose)) throw error;
  }
  if (world.told.length === before) return false;
  for (const person of PEOPLE) await person.check?.(world);
  return true;
}

async function settleUp(world: World): Promise<void> {
  world.tell('Then everyone settles up.');
  for (let round = 0, isBusy = true; isBusy; round++) {
    insist(round < MOST_ROUNDS, 'It never ends.');
    isBusy = false;
    for (const person of PEOPLE)
      if (await happens(world, () => person.settle?.(world))) isBusy = true;
  }
  await closeBooks(world);
}

export interface Outcome {
  /** The deeds that were possible, with the choices that they made. */
  done: Story;
  told: string[];
  fault?: Error;
}

export async function play(shop: TestShop, story: Story): Promise<Outcome> {
  const world = new World(shop);
  const outcome: Outcome = { done: [], told: world.told };
  await world.open();
  try {
    for (const { deed, dice } of story) {
      const made: number[] = [];
      outcome.done.push({ deed, dice: made });
      if (!(await happens(world, () => DEEDS[deed][1](world, pickBy(dice, made)))))
        outcome.done.pop();
    }
    await settleUp(world);
  } catch (error) {
    outcome.fault = error as Error;
  }
  return outcome;
}

const kindOf = ({ fault }: Outcome) => fault?.message.replace(/Asha|Bina|-?₹?\d[\d,.]*/g, '');

/** The shortest story that fails in the same way, in sentences. A story that fails spoils its shop, so the next gets a new one. */
export async function explain(failure: Outcome): Promise<Error> {
  let shop = await openShop();
  await shortest(failure.done, async (story) => {
    const outcome = await play(shop, story);
    if (!outcome.fault) return undefined;
    await shop.close();
    shop = await openShop();
    if (kindOf(outcome) !== kindOf(failure)) return undefined;
    failure = outcome;
    return outcome.done;
  });
  await shop.close();
  const { told, fault, done } = failure;
  const lines = [...told, `But: ${fault?.message}`, '', `WORLD_STORY='${JSON.stringify(done)}'`];
  return new Error(`\n${lines.join('\n')}`, { cause: fault });
}
