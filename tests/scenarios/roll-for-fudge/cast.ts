// Roll for Fudge characters and calls, as a macro would make them.
import type { Seat, Table } from "../../support/table.ts";

export const BLANKS = [0, 0, 0, 0];
export const PLUSES = [1, 1, 1, 1];
export const MINUSES = [-1, -1, -1, -1];
/** The rules' example: +1, and 3 points to turn. */
export const EXAMPLE = [1, 1, 0, -1];

/** Seats the GM and two players, with Ada for the first and Bob for the second. */
export async function seatAll(table: Table, options = {}) {
  const gm = await table.join("gm", options);
  const [one, two] = await Promise.all([table.join("player1", options), table.join("player2", options)]);
  const owners = await Promise.all([one, two].map((seat) => seat.run(() => game.user.id)));
  const [ada, bob] = await gm.run(async (ids) => {
    const make = (name, id) => Actor.create({ name, type: "fudge", ownership: { [id]: 3 } });
    return [(await make("Ada", ids[0])).uuid, (await make("Bob", ids[1])).uuid];
  }, owners);
  await table.settled();
  return { gm, one, two, ada, bob };
}

/** Calls a function of the API, with each UUID as its document. Gives the result's UUID, "done" or the refusal. */
export function call(seat: Seat, name: string, subject: string, options?: object | null): Promise<string> {
  return seat.run(
    async (given) => {
      const read = (value) => (/^(Actor|ChatMessage|Scene)\./.test(value) ? fromUuidSync(value) : value);
      const entries = given.options && Object.entries(given.options).map(([key, value]) => [key, read(value)]);
      return game.system.api[given.name](read(given.subject), entries && Object.fromEntries(entries)).then(
        (result) => result?.uuid ?? "done",
        (error) => error.message,
      );
    },
    { name, subject, options },
  );
}

/** Gives the UUID of the message. With a level, the second four dice are the opposition's. */
export async function roll(seat: Seat, actor: string, dice: number[], options = {}): Promise<string> {
  await seat.loadDice("f", dice);
  return call(seat, "rollFudge", actor, options);
}

export function cardOf(seat: Seat, message: string) {
  return seat.card(message.replace("ChatMessage.", ""));
}

/** A character as "points: tree", such as "2: Do Anything 0 (Run 1)". */
export function stateOf(seat: Seat, actor: string): Promise<string> {
  return seat.run((uuid) => {
    const { points, tree } = fromUuidSync(uuid).system;
    const draw = (branches) =>
      branches
        .map(({ skill, children }) => `${skill.parent.name} ${skill.level}${children[0] ? ` (${draw(children)})` : ""}`)
        .join(", ");
    return `${points}: ${draw(tree)}`;
  }, actor);
}
