// Changes a quantity by a difference. Foundry can only write the new total, which overwrites any change that reached
// the server first. Every tab hears writes in the server's order, so the tab that overwrote one can tell, and puts it back.
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { MAX_QUANTITY } from "../rules/limits.ts";
import type { Gear } from "./gear.ts";

type Change = { gear: Gear; by: number };
/** Flags that are saved in the same write, to record that it was made. A change whose stacks have them is skipped. */
export type Marks = Record<string, string>;

const WRITE_ID = `flags.${SYSTEM_ID}.quantityWrite`;
let last: Promise<unknown> = Promise.resolve();

const quantityOf = (gear: Gear): number => gear.system.stored.quantity;
const isAllowed = (quantity: number): boolean => quantity >= 0 && quantity <= MAX_QUANTITY;

export function hasMarks(item: Item.Implementation, marks: Marks): boolean {
  const entries = Object.entries(marks);
  const flagOf = (key: string): unknown => foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.${key}`);
  return entries.length > 0 && entries.every(([key, value]) => value !== "" && flagOf(key) === value);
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
  const flags = { [SYSTEM_ID]: { ...marks, quantityWrite: id } };
  const updates = results.map(({ gear, by, read }) => ({ _id: gear.id, system: { quantity: read + by }, flags }));
  const { parent, pack } = changes[0]?.gear ?? {};
  try {
    await Item.implementation.updateDocuments(foundry.utils.deepClone(updates) as never[], { parent, pack });
  } finally {
    Hooks.off("updateItem", hook);
  }
  return results;
}

async function apply(changes: Change[], marks: Marks): Promise<boolean> {
  if (!changes.every(({ gear, by }) => isAllowed(quantityOf(gear) + by))) return false;
  const results = await writeTotals(changes, marks);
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
