// Changes a quantity by a difference. Foundry can only write the new total, which overwrites any change that reached
// the server first. Every tab hears writes in the server's order, so the tab that overwrote one can tell, and puts it back.
import { findActor } from "../../foundry/base/actors.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { MAX_QUANTITY } from "../rules/limits.ts";
import type { Gear } from "./gear.ts";

type Change = { gear: Gear; by: number };
/** Flags that are saved in the same write, to record that it was made. A change whose stacks have them is skipped. */
export type Marks = Record<string, string>;

const WRITE_ID = `flags.${SYSTEM_ID}.quantityWrite`;
const WRITE_BY = `flags.${SYSTEM_ID}.quantityBy`;
let last: Promise<unknown> = Promise.resolve();

const quantityOf = (gear: Gear): number => gear.system.stored.quantity;
const isAllowed = (quantity: number): boolean => quantity >= 0 && quantity <= MAX_QUANTITY;

export function hasMarks(document: Item.Implementation | Actor.Implementation, marks: Marks): boolean {
  const entries = Object.entries(marks);
  const flagOf = (key: string): unknown => foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.${key}`);
  return entries.length > 0 && entries.every(([key, value]) => value !== "" && flagOf(key) === value);
}

function isDeleted({ actor, id }: Gear): boolean {
  return actor !== null && !actor.items.has(id ?? "");
}

/** Keeps what was added to a stack just as it was deleted. The id is new, so that no late write can reach it. */
async function recreate(gear: Gear, quantity: number, marks: Marks = {}): Promise<boolean> {
  const { _id, ...data } = gear.toObject();
  const copy = foundry.utils.mergeObject(data, { system: { quantity }, flags: { [SYSTEM_ID]: marks } } as object);
  const created = await findActor(gear.actor?.uuid ?? "")?.createEmbeddedDocuments("Item", [copy as Item.CreateData]);
  return Boolean(created?.length);
}

/** Writes the new totals, and reports what each stack held just before and just after. `after` is null if a module vetoed it. */
async function writeTotals(changes: Change[], marks: Marks) {
  const id = foundry.utils.randomID();
  const results = changes.map(({ gear, by }) => {
    const read = quantityOf(gear);
    return { gear, by, read, before: read, after: null as number | null, wasMarked: false };
  });
  const hook = Hooks.on("updateItem", (item, changed) => {
    const result = results.find(({ gear, after }) => gear.uuid === item.uuid && after === null);
    if (!result) return;
    if (foundry.utils.getProperty(changed, WRITE_ID) === id) result.after = quantityOf(item as Gear);
    else Object.assign(result, { before: quantityOf(item as Gear), wasMarked: hasMarks(item, marks) });
  });
  const updates = results.map(({ gear, by, read }) => ({
    _id: gear.id,
    system: { quantity: read + by },
    flags: { [SYSTEM_ID]: { ...marks, quantityWrite: id, quantityBy: by } },
  }));
  const { parent, pack } = changes[0]?.gear ?? {};
  try {
    await Item.implementation.updateDocuments(foundry.utils.deepClone(updates) as never[], { parent, pack });
  } catch (error) {
    if (!changes.some(({ gear }) => isDeleted(gear))) throw error;
  } finally {
    Hooks.off("updateItem", hook);
  }
  return results;
}

async function apply(changes: Change[], marks: Marks): Promise<boolean> {
  if (!changes.every(({ gear, by }) => isAllowed(quantityOf(gear) + by))) return false;
  const results = await writeTotals(changes, marks);
  const [only] = results.length === 1 ? results : [];
  if (only?.after === null && isDeleted(only.gear)) return only.by > 0 && recreate(only.gear, only.by, marks);
  const isDuplicate = results.every(({ wasMarked }) => wasMarked);
  const isValid = !isDuplicate && results.every(({ by, before, after }) => after !== null && isAllowed(before + by));
  const corrections = results.flatMap(({ gear, by, read, before, after }) => {
    // If nothing was overwritten, an unexpected total was set by a module, and is kept.
    if (after === null || (isValid && before === read)) return [];
    const error = before + (isValid ? by : 0) - after;
    return isValid && error === 0 ? [] : { gear, by: error };
  });
  const unmarks = isValid || isDuplicate ? {} : Object.fromEntries(Object.keys(marks).map((key) => [key, ""]));
  for (const correction of corrections) await apply([correction], unmarks);
  return isValid || isDuplicate;
}

/**
 * Changes stacks of one holder in one write, after this tab's earlier changes.
 * Resolves to false, with every quantity as it was, if one would leave its range or a module stops it.
 */
export function changeQuantities(changes: Change[], marks: Marks = {}): Promise<boolean> {
  const result = last.then(() => changes.every(({ gear }) => hasMarks(gear, marks)) || apply(changes, marks));
  last = result.catch(() => {});
  return result;
}

/** Deletes a stack that is empty. If an addition reaches the server first, it is kept as a new stack. */
export async function deleteIfEmpty(gear: Gear | null): Promise<void> {
  if (!gear || quantityOf(gear) > 0 || isDeleted(gear)) return;
  let added = 0;
  const hook = Hooks.on("updateItem", (item, changed) => {
    if (item.uuid !== gear.uuid) return;
    // The total may have been worked out from an older quantity, so only its difference is trusted.
    if (foundry.utils.getProperty(changed, WRITE_ID) !== undefined)
      added += Math.max(Number(foundry.utils.getProperty(item, WRITE_BY)), 0);
    else if (foundry.utils.getProperty(changed, "system.quantity") !== undefined) added = quantityOf(item as Gear);
  });
  try {
    await gear.delete();
  } finally {
    Hooks.off("updateItem", hook);
  }
  if (added > 0 && isDeleted(gear)) await recreate(gear, added);
}
