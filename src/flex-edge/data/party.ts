import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { type Character, isCharacter } from "./character.ts";

/** Player by player: their assigned character, or failing one, the characters that they own by name. */
export function party(): Character[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  const charactersOf = ({ id, character }: User.Implementation): Character[] => {
    const assigned: Actor.Implementation | null = character;
    if (isCharacter(assigned)) return [assigned];
    return actors
      .filter(isCharacter)
      .filter(({ ownership }) => ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
  };
  return [...new Set(game.users.filter((user) => !user.isGM).flatMap(charactersOf))];
}

export function partySize(): number {
  const fixed = Math.round(game.settings.get(SYSTEM_ID, "partySize"));
  return fixed > 0 ? fixed : party().length;
}
