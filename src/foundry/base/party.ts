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
  interface FlagConfig {
    Token: { "flex-edge": { listedAs?: string } };
  }
  interface SettingConfig {
    "flex-edge.party": Partial<Exceptions>;
  }
}

/**
 * The actor that a UUID in the party or a crew stands for. A token that moves to another scene gets a new UUID, so it
 * carries the listed one as a flag. Where it has been copied instead, the one on the active scene counts.
 */
export function findListed(uuid: string): Actor.Implementation | null {
  const listed = findActor(uuid);
  if (listed && (!listed.token || listed.token.parent?.active)) return listed;
  const copies = game.scenes.contents.flatMap(({ tokens }) => tokens.filter((token) => listedAs(token) === uuid));
  return copies.find(({ parent }) => parent?.active)?.actor ?? listed ?? copies[0]?.actor ?? null;
}

function listedAs(token: TokenDocument.Implementation): string | undefined {
  return token.getFlag(SYSTEM_ID, "listedAs");
}

/** The UUID under which to list an actor, so that `findListed` can follow it. */
export async function listingOf({ uuid, token }: Actor.Implementation): Promise<string> {
  const earlier = token && listedAs(token);
  if (earlier && findListed(earlier)?.uuid === uuid) return earlier;
  if (token?.isOwner) await token.setFlag(SYSTEM_ID, "listedAs", uuid);
  return uuid;
}

/** An actor from the sidebar is listed through each of its tokens. */
export function isListed({ uuid, token }: Actor.Implementation, list: readonly string[]): boolean {
  return list.some((each) =>
    token ? each === token.baseActor?.uuid || findListed(each)?.uuid === uuid : each === uuid,
  );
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

export function isAlly(actor: Actor.Implementation): boolean {
  return isListed(actor, exceptions().allies);
}

/** Puts an actor on one list or on neither. Those who no longer exist drop off both. */
export async function setException(actor: Actor.Implementation, list: keyof Exceptions | null): Promise<void> {
  const uuid = list ? await listingOf(actor) : actor.uuid;
  const stays = (other: string): boolean => ![undefined, actor.uuid].includes(findListed(other)?.uuid);
  const before = exceptions();
  const after = (name: keyof Exceptions): string[] => before[name].filter(stays).concat(name === list ? uuid : []);
  const value = { leftOut: after("leftOut"), allies: after("allies") };
  if (JSON.stringify(value) !== JSON.stringify(before)) await game.settings.set(SYSTEM_ID, "party", value);
}

/** The usual members, minus those that the GM left out, plus the GM's allies. */
export function withExceptions<Member extends Actor.Implementation>(usual: Member[], suits: Suits<Member>): Member[] {
  const { leftOut: absent, allies } = exceptions();
  return [...new Set([...usual.filter(({ uuid }) => !absent.includes(uuid)), ...allies.map(findListed).filter(suits)])];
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
  // A copy that is pasted beside its original is someone else, and must not take over when the original is deleted.
  Hooks.on("preCreateToken", (token) => {
    const isCopy = listedAs(token) && token.parent?.tokens.some((other) => listedAs(other) === listedAs(token));
    if (isCopy) token.updateSource({ flags: { [SYSTEM_ID]: { listedAs: "" } } });
  });
}
