const pending = new Set<Promise<unknown>>();

/** Makes `preview.settled()` wait for some work, such as a render. Never give it work that waits for a person. */
export function track<T>(work: Promise<T>): Promise<T> {
  const done: Promise<unknown> = work.then(
    () => pending.delete(done),
    () => pending.delete(done),
  );
  pending.add(done);
  // A new promise, so that a failure that the caller ignores is still reported as unhandled.
  return work.then((value) => value);
}

export async function idle(): Promise<void> {
  while (pending.size > 0) await Promise.all(pending);
}
