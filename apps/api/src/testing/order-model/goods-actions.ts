import { toPaise } from '@pallu/rules';
import { BOUTIQUE, IN_KARNATAKA, IN_NEW_JERSEY, IN_TELANGANA } from '../orders';
import { action, asShopper, asStaff, type Real } from './action';
import { sum, type OrderModel } from './model';

const LEADS_TO = {
  pack: 'packed',
  dispatch: 'in-transit',
  deliver: 'delivered',
  refuse: 'refused',
};
const COMES_FROM = {
  dispatch: ['packed'],
  deliver: ['packed', 'in-transit', 'refused'],
  refuse: ['in-transit', 'delivered'],
};

export interface Portion {
  index: number;
  whole: boolean;
}

/** All of a line, or one piece or metre of it. */
function choose(model: OrderModel, { lineIds }: Real, { index, whole }: Portion) {
  const line = index % model.lines.length;
  const quantity = (whole && model.lines[line].quantity) || 100;
  return { line, quantity, named: { lineId: lineIds[line], quantity: quantity / 100 } };
}

function itemOf({ goods }: Real, index: number) {
  const good = index % goods.length;
  return {
    good,
    quantity: toPaise(goods[good].each),
    item: { id: goods[good].id, quantity: goods[good].each },
  };
}

/** Makes a new parcel, of a portion or of all that is ready. */
export const send = (step: 'pack' | 'dispatch' | 'deliver', portion?: Portion) =>
  action(portion ? 'send part' : 'send', [step, portion], (model, real) => {
    const part = portion && choose(model, real, portion);
    const holds = model.lines.map((_, line) =>
      part ? Number(line === part.line) * part.quantity : model.ready(line),
    );
    const lines = holds.flatMap((held, line) =>
      held > 0 ? { lineId: real.lineIds[line], quantity: held / 100 } : [],
    );
    if (lines.length === 0) return undefined;
    return {
      allowed:
        model.phase === 'confirmed' &&
        (step !== 'dispatch' || model.mayDispatch) &&
        holds.every((held, line) => held <= model.ready(line)),
      perform: () => asStaff(real, 'steps', { step, lines }),
      apply: () =>
        model.parcels.push({
          status: LEADS_TO[step],
          travelled: step === 'dispatch',
          holds,
          back: [],
        }),
    };
  });

export const move = (step: 'dispatch' | 'deliver' | 'refuse' | 'undo', index: number) =>
  action(step, index, (model, real) => {
    const at = index % model.parcels.length;
    const parcel = model.parcels[at];
    if (!parcel) return undefined;
    const isOpen = !model.isSettled(parcel);
    const canMove =
      step !== 'undo' &&
      isOpen &&
      COMES_FROM[step].includes(parcel.status) &&
      (step !== 'dispatch' || model.mayDispatch) &&
      (step !== 'refuse' || parcel.travelled);
    return {
      allowed: step === 'undo' ? isOpen : canMove || parcel.status === LEADS_TO[step],
      perform: () => asStaff(real, 'steps', { step, shipmentId: real.order.shipments[at]._id }),
      apply() {
        if (step !== 'undo')
          Object.assign(parcel, {
            status: LEADS_TO[step],
            travelled: parcel.travelled || step === 'dispatch',
          });
        else if (!parcel.travelled) model.parcels.splice(at, 1);
        else if (parcel.status === 'in-transit')
          Object.assign(parcel, { status: 'packed', travelled: false });
        else parcel.status = 'in-transit';
      },
    };
  });

export const cancel = (by: 'staff' | 'shopper') =>
  action(`the ${by} cancels`, '', (model, real) => ({
    allowed:
      model.phase !== 'expired' && (by === 'staff' ? model.gone : model.parcels).length === 0,
    perform: () =>
      by === 'staff' ? asStaff(real, 'steps', { step: 'cancel' }) : asShopper(real, 'cancel'),
    apply: () => model.end('cancelled'),
  }));

export const readdress = (afar: boolean) =>
  action('readdress', afar, (model, { shop, order }) => {
    const inIndia = afar ? IN_KARNATAKA : IN_TELANGANA;
    const address = model.abroad
      ? { ...IN_NEW_JERSEY, line2: afar ? 'Unit 2' : 'Unit 3' }
      : inIndia;
    const hasArrived = model.parcels.some(
      ({ status }) => status === 'delivered' || status === 'refused',
    );
    return {
      allowed: !model.isOff && (!hasArrived || address.state === order.address.state),
      perform: () => shop.owner.patch(`/api/orders/${order._id}`, { address }),
      apply: () => undefined,
    };
  });

/** Makes the invoice out to a business, or to a person again. An export has no GSTIN. */
export const rebill = (toBusiness: boolean) =>
  action('rebill', toBusiness, (model, { shop, order }) => ({
    allowed: !(toBusiness && model.abroad),
    perform: () =>
      shop.owner.patch(
        `/api/orders/${order._id}`,
        toBusiness ? BOUTIQUE : { gstin: '', businessName: '', billingAddress: '' },
      ),
    apply: () => undefined,
  }));

export const takeBack = (portion: Portion, restock: boolean) =>
  action('take back', [portion, restock], (model, real) => {
    const { line, quantity, named } = choose(model, real, portion);
    return {
      allowed: quantity <= model.returnable(line),
      perform: () => asStaff(real, 'returns', { lines: [{ ...named, restock }] }),
      apply() {
        model.takeBack(line, quantity, restock);
        let left = quantity;
        for (const exchange of model.exchanges.filter((each) => each.line === line)) {
          const taken = Math.min(left, exchange.awaited);
          exchange.awaited -= taken;
          left -= taken;
        }
      },
    };
  });

export const addPiece = (index: number, tooMany: boolean) =>
  action('add', [index, tooMany], (model, real) => {
    const { good, quantity, item } = itemOf(real, index);
    return {
      allowed: !model.isOff && !tooMany,
      perform: () =>
        asStaff(real, 'amendments', { add: [tooMany ? { ...item, quantity: 99 } : item] }),
      apply: () => model.add(good, quantity),
    };
  });

export const removePiece = (portion: Portion) =>
  action('remove', portion, (model, real) => {
    const { line, quantity, named } = choose(model, real, portion);
    return {
      allowed:
        !model.isOff &&
        quantity <= model.unsent(line) &&
        quantity < sum(model.lines.map((each) => each.quantity)),
      perform: () => asStaff(real, 'amendments', { remove: [named] }),
      apply() {
        model.unpack();
        model.lines[line].quantity -= quantity;
      },
    };
  });

export const reprice = (figure: 'discount' | 'shipping', rupees: number) =>
  action('reprice', [figure, rupees], (model, real) => ({
    allowed:
      !model.isOff &&
      rupees !== real.order[figure] &&
      (figure === 'shipping' || rupees <= real.order.subtotal),
    perform: () => asStaff(real, 'amendments', { [figure]: rupees }),
    apply: () => undefined,
  }));

export const exchange = (portion: Portion, index: number, timing: 'now' | 'after' | 'first') =>
  action('exchange', [portion, index, timing], (model, real) => {
    const { line, quantity, named } = choose(model, real, portion);
    const added = itemOf(real, index);
    const [awaitReturn, shipFirst] = [timing !== 'now', timing === 'first'];
    const inRefused = sum(
      model.parcels.map(({ status, holds, back }) =>
        status === 'refused' ? (holds[line] ?? 0) - (back[line] ?? 0) : 0,
      ),
    );
    return {
      allowed:
        quantity <= model.returnable(line) - model.expected(line) - (awaitReturn ? inRefused : 0),
      perform: () =>
        asStaff(real, 'amendments', {
          returns: [{ ...named, restock: true }],
          add: [added.item],
          awaitReturn,
          shipFirst,
        }),
      apply() {
        if (!awaitReturn) model.takeBack(line, quantity, true);
        const replacement = model.add(added.good, added.quantity);
        model.exchanges.push({
          line,
          awaited: awaitReturn ? quantity : 0,
          replacement,
          shipFirst,
          withdrawn: false,
        });
      },
    };
  });

export const withdraw = (index: number) =>
  action('withdraw the exchange', index, (model, { shop, order }) => {
    const at = index % model.exchanges.length;
    const open = model.exchanges[at];
    if (!open) return undefined;
    const replacement = model.lines[open.replacement];
    const unsent = model.unsent(open.replacement);
    const { _id } = order.amendments.filter(({ kind }: { kind: string }) => kind === 'exchange')[
      at
    ];
    return {
      allowed:
        open.withdrawn || open.awaited > 0 || (unsent > 0 && unsent === replacement.quantity),
      perform: () => shop.owner.delete(`/api/orders/${order._id}/amendments/${_id}`),
      apply() {
        if (open.withdrawn) return;
        if (unsent > 0) model.unpack();
        replacement.quantity -= unsent;
        Object.assign(open, { awaited: 0, withdrawn: true });
      },
    };
  });

/** A request and its answer move neither goods nor money. */
export const askAndAnswer = (status: 'accepted' | 'declined') =>
  action('ask for a return', status, (_model, real) => {
    const lines = real.order.returnWindow?.lines.slice(0, 1) ?? [];
    return {
      allowed: lines.length > 0,
      async perform() {
        const asked = await asShopper(real, 'return-requests', {
          kind: 'return',
          reason: 'Too pale',
          lines: lines.length > 0 ? lines : [{ lineId: real.lineIds[0], quantity: 1 }],
        });
        if (asked.status !== 200) return asked;
        return real.shop.owner.put(
          `/api/orders/${real.order._id}/return-requests/${asked.body.returnRequests.at(-1)._id}`,
          { status },
        );
      },
      apply: () => undefined,
    };
  });
