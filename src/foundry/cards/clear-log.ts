// Clearing the chat log keeps the cards that still wait for someone, and offers the GM to delete those too.
import { counted } from "../base/i18n.ts";
import { attempt } from "../base/refusal.ts";
import { isWaiting } from "./questions.ts";

/**
 * Stands in for a deletion with `deleteAll`. Foundry is not known to honour a veto of single messages under that
 * option, so the finished ones are deleted by their ids.
 */
export async function clearLog<Deleted>(deleteByIds: (ids: string[]) => Promise<Deleted>): Promise<Deleted> {
  const ids = game.messages.map(({ id }) => id);
  const kept = new Set(ids.filter(isWaiting));
  const deleted = await deleteByIds(ids.filter((id) => !kept.has(id)));
  // A macro that clears the log must not hang on the dialog.
  if (kept.size > 0 && game.user.isGM) void attempt(() => offerToClear([...kept]));
  return deleted;
}

/** Only the cards that were counted are deleted, and nothing that has been posted since. */
async function offerToClear(kept: string[]): Promise<void> {
  const isConfirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "FLEXEDGE.ClearLog.title" },
    content: `<p>${counted("FLEXEDGE.ClearLog.kept", kept.length)}</p>`,
    yes: { label: "FLEXEDGE.ClearLog.clear", icon: "fa-solid fa-trash" },
    no: { label: "FLEXEDGE.ClearLog.keep", icon: "fa-solid fa-check" },
  });
  if (isConfirmed) await ChatMessage.implementation.deleteDocuments(kept.filter((id) => game.messages.has(id)));
}
