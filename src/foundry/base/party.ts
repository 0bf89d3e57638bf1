// Who is in the party, in either game.
import { findActor } from "./actors.ts";
import { SYSTEM_ID } from "./system.ts";

type Suits<Member extends Actor.Implementation> = (actor: Actor.Implementation | null) => actor is Member;

/** The GM's exceptions, as actors' UUIDs. */
interface Exceptions {
  leftOut: string[];
  allies: string[];
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.party": Partial<Exceptions>;
  }
}

function exceptions(): Exceptions {
  return { leftOut: [], allies: [], ...game.settings.get(SYSTEM_ID, "party") };
}

/** Player by player: their assigned character, or failing one, the characters that they own by name. */
export function playersCharacters<Member extends Actor.Implementation>(suits: Suits<Member>): Member[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  const charactersOf = ({ id, character }: User.Implementation): Member[] => {
    const assigned: Actor.Implementation | null = character;
    if (suits(assigned)) return [assigned];
    return actors
      .filter(suits)
      .filter(({ ownership }) => ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
  };
  return [...new Set(game.users.filter((user) => !user.isGM).flatMap(charactersOf))];
}

export function isLeftOut({ uuid }: Actor.Implementation): boolean {
  return exceptions().leftOut.includes(uuid);
}

/** Those who belong by default, less those whom the GM has left out, and then the GM's allies that suit. */
export function withExceptions<Member extends Actor.Implementation>(usual: Member[], suits: Suits<Member>): Member[] {
  const allies = exceptions().allies.map(findActor).filter(suits);
  return [...new Set([...usual.filter((member) => !isLeftOut(member)), ...allies])];
}

/** `onChange` is for whatever shows the party. */
export function registerParty(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "party", {
    scope: "world",
    config: false,
    type: Object as never,
    default: { leftOut: [], allies: [] },
    onChange,
  });
}
