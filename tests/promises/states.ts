// The states that a stored world must hold a card in, each recognised from its stored data.

const defenceIs = (defence) => (message) =>
  message.system.hits?.some(({ outcome }) => outcome.id && outcome.defence === defence);
const isPublic = ({ whisper }) => whisper.length === 0;
const holds = (world, { _id }, has) =>
  [...world.actors, ...world.scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta ?? {}))].some((actor) =>
    has(actor, _id),
  );
const fateIs = (fate) => (message, world) =>
  message.system.card.system.severity === "final" &&
  holds(world, message, ({ items }, id) => items?.some((item) => item._id === id && item.system.escape.fate === fate));
const isHeld = (message, world) => holds(world, message, ({ items }, id) => items?.some(({ _id }) => _id === id));
const hasReceipt = (message, world) =>
  holds(world, message, ({ flags }, id) => flags?.["flex-edge"]?.receipts?.some((receipt) => receipt.message === id));
const isUntouched = ({ system }) => system.hits.length === 1 && system.hits[0].changes === 0;
const firstTotal = ({ rolls }) => JSON.parse(rolls[0]).total;

const HIDDEN = {
  private: ({ whisper, blind, author }) => whisper.length > 0 && !blind && !whisper.includes(author),
  blind: ({ blind }) => blind,
  self: ({ whisper, author }) => whisper.length === 1 && whisper[0] === author,
};

const STATES = {
  test: {
    plain: ({ system }) => !system.attack && !system.purpose.kind,
    missed: (message) => message.system.attack && firstTotal(message) === 0,
    waiting: (it, world) => isPublic(it) && isUntouched(it) && firstTotal(it) > 0 && !hasReceipt(it, world),
    taken: defenceIs("take"),
    "stopped by armor": defenceIs("armor"),
    "stopped by a shield": defenceIs("shield"),
    undone: ({ system }) => system.hits.some(({ changes, outcome }) => changes === 2 && !outcome.id),
    area: ({ system }) => system.area,
    amended: ({ system }) => system.gear.some(({ struck }) => struck) && system.situation !== system.original.situation,
    hindered: ({ system }) => system.hindrances.length > 0,
    aboard: ({ system }) => system.vehicle.uuid,
    interrupted: (message, world) => isUntouched(message) && hasReceipt(message, world),
    answer: ({ system }) => system.purpose.kind === "call",
    treatment: ({ system }) => system.purpose.kind === "treat",
    escape: ({ system }) => system.purpose.kind === "escape",
    healing: ({ system }) => system.heals,
    helped: ({ system }) => system.helper?.actor,
    ...HIDDEN,
  },
  critical: {
    held: (message, world) => message.system.card.system.severity === "minor" && isHeld(message, world),
    "for no one": ({ system }) => !system.victim.uuid,
    "not given yet": ({ system }) => system.victim.uuid && system.state === "drawn",
    treated: (it, world) =>
      it.system.state === "given" && it.system.card.system.severity === "major" && !isHeld(it, world),
    final: fateIs("open"),
    escaped: ({ system, rolls }) => system.card.system.severity === "severe" && rolls.length === 0,
    dead: fateIs("dead"),
    undone: ({ system }) => system.state === "undone",
    ...HIDDEN,
  },
  fudge: {
    open: (it) => isPublic(it) && it.rolls.length === 1 && !it.system.opposing.actor,
    asked: ({ system, rolls }) => rolls.length === 1 && system.opposing.actor,
    "against a level": ({ system }) => system.awarded && system.setBy,
    opposed: ({ system }) => system.awarded && system.opposing.actor,
    bought: ({ system }) => system.acting.bought,
    reopened: ({ system, rolls }) => rolls.length > 1 && system.opposing.roll === 0,
    interrupted: (it, world) => it.system.opposing.roll > 0 && !it.system.awarded && hasReceipt(it, world),
    ...HIDDEN,
  },
  harm: { "part settled": ({ system }) => system.hits.some(({ outcome }) => outcome.id) },
  healing: { applied: ({ system }) => system.hits.every(({ outcome }) => outcome.id) },
  volley: { "part settled": ({ system }) => system.hits.some(({ outcome }) => outcome.id) },
  call: { posted: () => true, "with stakes": ({ system }) => system.needs > 1 },
  draft: Object.fromEntries([
    ...["waiting", "accepted", "declined"].map((state) => [state, ({ system }) => system.state === state]),
    ["for Fudge", ({ system }) => system.actorType === "fudge"],
  ]),
  advance: { awarded: ({ system }) => !system.skill, spent: ({ system }) => system.skill },
  refresh: { posted: ({ system }) => system.rows.length > 0 },
  welcome: { posted: () => true },
};

/** The oldest message of a type in a state. */
export function cardIn(world, type: string, state: string) {
  return world.messages.find((message) => message.type === type && STATES[type][state](message, world));
}

/** The states, subtypes, settings and kinds of document of which a world has no example. */
export function lacking(world, names): string[] {
  const states = Object.entries(STATES).flatMap(([type, all]) =>
    Object.keys(all).flatMap((state) => (cardIn(world, type, state) ? [] : `${type}: ${state}`)),
  );
  const stored = { Actor: world.actors, Item: world.items, ChatMessage: world.messages };
  const types = Object.entries(stored).flatMap(([name, all]) => all.map(({ type }) => `${name}.${type}`));
  return [
    ...states,
    ...names.types.filter((type) => !types.includes(type)),
    ...names.settings.filter((setting) => !world.settings.some(({ key }) => key === setting)),
    ...Object.keys(world).filter((collection) => world[collection].length === 0),
  ];
}
