/** The claim, the card, its result, and the GM's copy on the call. */
export const ANSWER_WRITES = 4;

export const rowOf = (card, name) => card.locator(".fe-called").filter({ hasText: name });

/** Calls `callForTest`. Gives the message's id, or the refusal. */
export function call(seat, uuids, options = {}) {
  return seat.run(
    (given) =>
      game.system.api
        .callForTest(
          given.uuids.map((uuid) => fromUuidSync(uuid)),
          given.options,
        )
        .then(
          ({ id }) => id,
          ({ message }) => message,
        ),
    { uuids, options },
  );
}
