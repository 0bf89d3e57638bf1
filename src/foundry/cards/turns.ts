// For a card that a user rolls and posts themselves, but only once. Its derived id is not enough:
// two users may click at the same moment, and Foundry may let the second card overwrite the first.
import { relayed } from "../relay/relay.ts";

/** How long one user's turn keeps others out. */
const TURN = 10_000;

/** On the active GM's client: whose turn it is, by the card's id. */
const turns = new Map<string, User.Implementation>();
/** The cards that this client is rolling. */
const underWay = new Set<string>();

const askForTurn = relayed("turn", { id: "string" }, async ({ id }, sender) => {
  if (game.messages.has(id) || (turns.get(id) ?? sender) !== sender) return false;
  turns.set(id, sender);
  setTimeout(() => turns.delete(id), TURN);
  return true;
});

/** Posts the card with this id by calling `roll`. False, with nothing rolled, if someone else is doing so. */
export async function inTurn(id: string, roll: () => Promise<unknown>): Promise<boolean> {
  if (underWay.has(id)) return false;
  underWay.add(id);
  try {
    const isMine = !game.users.activeGM || (await askForTurn({ id }));
    if (isMine) await roll();
    return isMine;
  } finally {
    underWay.delete(id);
  }
}
