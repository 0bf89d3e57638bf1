const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/**
 * A document id that follows from its parts, so that creating it twice finds the first.
 * Stored worlds hold these ids: the method (128-bit FNV-1a) must never change.
 */
export function idFrom(...parts: (string | number)[]): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of new TextEncoder().encode(JSON.stringify(parts))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * 0x1000000000000000000013bn);
  }
  const base = BigInt(ID_LETTERS.length);
  return Array.from(
    { length: ID_LENGTH },
    (_, place) => ID_LETTERS[Number((hash / base ** BigInt(place)) % base)],
  ).join("");
}
