// The opponents from which a fight is built: a genre's, or those in one of the GM's folders.
import type { Genre } from "../../common/rules/genres.ts";
import { isOpponent, type Opponent } from "../../flex-edge/data/opponent.ts";
import { worldActors } from "../../foundry/base/actors.ts";
import { statsOf } from "./entries.ts";
import type { FighterStats } from "./rules/fight.ts";

/** Each genre's folder in the pack of opponents. Like all its ids, they hold in every language and release. */
const PACK_FOLDERS: Record<string, string> = {
  fantasy: "mw53hm7f7DTiDd1K",
  modern: "rsJtSqerkm9mM3sD",
  space: "dO6vnOuYw0SH5pGq",
} satisfies Record<Genre, string>;

export type Foe = FighterStats & { uuid: string; name: string; img: string | null };

/** What the world already has of a shipped opponent, edited or not. One imported by hand and renamed is someone else. */
export function worldCopyOf({ id, uuid, name }: Actor.Implementation): Opponent | undefined {
  const opponents = worldActors().filter(isOpponent);
  return (
    opponents.find((actor) => actor.id === id) ??
    opponents.find((actor) => actor._stats.compendiumSource === uuid && actor.name === name)
  );
}

/** Those who can fight, with the numbers that their tokens will have. `from` is a genre or a folder's id. */
export function rosterOf(from: string, shipped: Actor.Implementation[]): Foe[] {
  const folder = game.folders.get(from);
  const actors = folder
    ? [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents as Actor.Implementation[])
    : shipped.filter(({ _source }) => _source.folder === PACK_FOLDERS[from]).map((it) => worldCopyOf(it) ?? it);
  return actors
    .filter(isOpponent)
    .map((actor) => {
      const { uuid, name, img, system } = actor;
      // A token is scaled as it is placed, unless its scaling is 0.
      return { uuid, name, img, ...statsOf(actor, system.scaling || undefined) };
    })
    .filter(({ health }) => health > 0);
}
