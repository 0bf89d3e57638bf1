// An actor's new name or portrait carries to its tokens, unless someone gave them their own.
import { attempt } from "../base/refusal.ts";
import type { WriteOptions } from "../data/system-model.ts";

interface Likeness {
  name: string;
  img: string | null;
}

type Renaming = WriteOptions<{ formerly?: Record<string, Likeness> }>;
type Wearer = Pick<TokenDocument.Implementation, "name" | "texture">;

/** What a token or a prototype takes over. "Orc (2)" keeps its number. */
function changesFor({ name, texture }: Wearer, before: Likeness, after: Likeness): Record<string, string> {
  const number = name.startsWith(before.name) && /^( \(\d+\))?$/.exec(name.slice(before.name.length))?.[0];
  return {
    ...(after.name !== before.name && typeof number === "string" && { name: after.name + number }),
    ...(after.img && after.img !== before.img && texture.src === before.img && { "texture.src": after.img }),
  };
}

/** One write for each scene. An owner of the actor may change its tokens. Foundry lists unsaved ones too. */
export async function carryToTokens(actor: Actor.Implementation, before: Likeness): Promise<void> {
  const tokens = actor.token ? [actor.token] : (actor.getDependentTokens() as TokenDocument.Implementation[]);
  for (const scene of new Set(tokens.flatMap(({ parent }) => parent ?? []))) {
    const updates = tokens
      .filter((token) => token.parent === scene && token.isOwner && scene.tokens.has(token.id ?? ""))
      .map((token) => ({ _id: token.id, ...changesFor(token, before, actor) }))
      .filter((update) => Object.keys(update).length > 1);
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

export function registerRenaming(): void {
  const { getProperty, setProperty } = foundry.utils;
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    const before = { name: actor.name, img: actor.img ?? null };
    const after = { name: changes.name ?? before.name, img: changes.img ?? before.img };
    if (after.name === before.name && after.img === before.img) return;
    (((options as Renaming).flexEdge ??= {}).formerly ??= {})[actor.id ?? ""] = before;
    if (actor.token) return;
    for (const [path, value] of Object.entries(changesFor(actor.prototypeToken as object as Wearer, before, after))) {
      if (getProperty(changes, `prototypeToken.${path}`) === undefined)
        setProperty(changes, `prototypeToken.${path}`, value);
    }
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const before = (options as Renaming).flexEdge?.formerly?.[actor.id ?? ""];
    if (before && userId === game.user.id) void attempt(() => carryToTokens(actor, before));
  });
}
