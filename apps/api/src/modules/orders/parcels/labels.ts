import { fromJson, toJson } from '../../../platform/db';
import { sha256 } from '../../../platform/ids';
import { recipientOf } from '../destination';
import type { LabelFault } from '../states';
import type { Label, LineQuantity, OrderDraft, OrderRecord, Parcel } from '../tables';
import { collectOf } from './cash';
import { readyToPack } from './contents';

function contentsOf(lines: readonly LineQuantity[]): string {
  return lines
    .map(({ lineId, quantity }) => `${lineId} ${quantity}`)
    .sort()
    .join();
}

/** What a label printed now would say: for a parcel or, without one, for what is ready to pack. */
function labelNow(order: OrderRecord, shipmentId?: string): Label {
  const parcel = order.parcels.find(({ id }) => id === shipmentId);
  const { name, phone } = recipientOf(order);
  return {
    shipmentId: shipmentId ?? null,
    collect: collectOf(order, shipmentId),
    addressee: sha256(JSON.stringify([name, phone, order.address])),
    contents: contentsOf(parcel?.lines ?? readyToPack(order)),
  };
}

/** It was printed before packing, or its parcel has been unpacked. The paper is still on the table. */
function isLoose(order: OrderRecord, { shipmentId }: Label): boolean {
  return !order.parcels.some(({ id }) => id === shipmentId);
}

function looseLabelFor(order: OrderRecord, labels: Label[], contents: string): Label | undefined {
  const loose = labels.filter((label) => isLoose(order, label));
  return loose.findLast((label) => label.contents === contents) ?? loose.at(-1);
}

/** The last one that was printed or booked for it. */
export function labelOf(order: OrderRecord, shipmentId?: string): Label | undefined {
  const labels = fromJson(order.labels);
  if (shipmentId) return labels.find((label) => label.shipmentId === shipmentId);
  return looseLabelFor(order, labels, contentsOf(readyToPack(order)));
}

/** What is no longer true on the label of a parcel that has yet to leave. */
export function labelFaultOf(order: OrderRecord, shipmentId?: string): LabelFault | undefined {
  const printed = labelOf(order, shipmentId);
  const hasLeft = order.parcels.some(({ id, status }) => id === shipmentId && status !== 'packed');
  if (!printed || hasLeft) return undefined;
  const now = labelNow(order, shipmentId);
  if (printed.collect !== now.collect) return 'amount';
  // Of a label from an earlier release, only the amount is known.
  if (!printed.addressee) return undefined;
  if (printed.addressee !== now.addressee) return 'address';
  return printed.contents === now.contents ? undefined : 'contents';
}

export function recordLabel(
  order: OrderDraft,
  shipmentId?: string,
  collect = collectOf(order, shipmentId),
): void {
  const others = fromJson(order.labels).filter((label) =>
    shipmentId ? label.shipmentId !== shipmentId : !isLoose(order, label),
  );
  order.labels = toJson([...others, { ...labelNow(order, shipmentId), collect }]);
}

/** A new parcel takes the label that was printed for it or, failing that, the latest that is lying about. */
export function attachLabel(order: OrderDraft, parcel: Parcel): void {
  const labels = fromJson(order.labels);
  const label = looseLabelFor(order, labels, contentsOf(parcel.lines));
  if (!label) return;
  label.shipmentId = parcel.id;
  const isLast = readyToPack(order).length === 0;
  order.labels = toJson(labels.filter((each) => !isLast || !isLoose(order, each)));
}
