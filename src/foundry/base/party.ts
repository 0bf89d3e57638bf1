// Who is in the party, in either game.
import { findActor, worldActors } from "./actors.ts";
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

/** Each player's assigned character or, if they have none, the characters that they own explicitly. */
export function playersCharacters<Member extends Actor.Implementation>(suits: Suits<Member>): Member[] {
  const charactersOf = ({ id, character }: User.Implementation): Member[] => {
    const assigned: Actor.Implementation | null = character;
    if (suits(assigned)) return [assigned];
    return worldActors()
      .filter(suits)
      .filter(({ ownership }) => ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
  };
  return [...new Set(game.users.filter((user) => !user.isGM).flatMap(charactersOf))];
}

export function leftOut(): Actor.Implementation[] {
  return exceptions().leftOut.flatMap((uuid) => findActor(uuid) ?? []);
}

/** If a sidebar actor is an ally, so are all of its tokens. */
export function isAlly({ uuid, token }: Actor.Implementation): boolean {
  return exceptions().allies.some((ally) => ally === uuid || ally === token?.baseActor?.uuid);
}

/** Puts an actor on one list or on neither. Those who no longer exist drop off both. */
export async function setException({ uuid }: Actor.Implementation, list: keyof Exceptions | null): Promise<void> {
  const before = exceptions();
  const after = (name: keyof Exceptions): string[] =>
    before[name].filter((other) => other !== uuid && findActor(other)).concat(name === list ? uuid : []);
  const value = { leftOut: after("leftOut"), allies: after("allies") };
  if (JSON.stringify(value) !== JSON.stringify(before)) await game.settings.set(SYSTEM_ID, "party", value);
}

/** The usual members, minus those that the GM left out, plus the GM's allies. */
export function withExceptions<Member extends Actor.Implementation>(usual: Member[], suits: Suits<Member>): Member[] {
  const { leftOut: absent, allies } = exceptions();
  return [...new Set([...usual.filter(({ uuid }) => !absent.includes(uuid)), ...allies.map(findActor).filter(suits)])];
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
