// The states that a stored world must hold a card in, each recognised from its stored data.

const holders = (world) => [
  ...world.actors,
  ...world.scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta ?? {})),
];
const holds = (world, { _id }, has) => holders(world).some((actor) => has(actor, _id));

/** The entries of a kind in all the logs. Formats 1 and 2 have none, and keep the same facts on the card. */
const entries = (world, kind: string) =>
  holders(world)
    .flatMap(({ system }) => Object.values(system?.log?.entries ?? {}))
    .filter((entry) => entry.kind === kind);
const logged = (world, { _id }, kind: string) => entries(world, kind).filter(({ message }) => message === _id);
const isUndone = (world, { id }) => entries(world, "undo").some(({ target }) => target === id);

const answers = ({ system }) => system.outcomes ?? system.hits.flatMap(({ outcome }) => (outcome.id ? outcome : []));
const defenceIs = (defence) => (message) => answers(message).some((answer) => answer.defence === defence);
const isPublic = ({ whisper }) => whisper.length === 0;
const fateIs = (fate) => (message, world) =>
  message.system.card.system.severity === "final" &&
  holds(world, message, ({ items }, id) => items?.some((item) => item._id === id && item.system.escape.fate === fate));
const isHeld = (message, world) => holds(world, message, ({ items }, id) => items?.some(({ _id }) => _id === id));
const hasReceipt = (message, world) =>
  holds(world, message, ({ flags }, id) => flags?.["flex-edge"]?.receipts?.some((receipt) => receipt.message === id));
const isUntouched = (message) =>
  message.system.hits.length === 1 && !message.system.hits[0].changes && answers(message).length === 0;
const isTaken = (message, world) =>
  hasReceipt(message, world) || logged(world, message, "hit").some((entry) => !isUndone(world, entry));
const criticalState = (message, world) => {
  const [given] = logged(world, message, "critical");
  if (!given) return message.system.state ?? "drawn";
  return isUndone(world, given) || isUndone(world, { id: given.follows }) ? "undone" : "given";
};
const isAwarded = (message, world) => message.system.awarded ?? logged(world, message, "earned").length > 0;
const wasUndone = (message, world) =>
  message.system.hits.some(({ changes, outcome }) => changes === 2 && !outcome.id) ||
  logged(world, message, "hit").some((entry) => isUndone(world, entry));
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
    waiting: (it, world) =>
      isPublic(it) && isUntouched(it) && firstTotal(it) > 0 && !isTaken(it, world) && !wasUndone(it, world),
    taken: defenceIs("take"),
    "stopped by armor": defenceIs("armor"),
    "stopped by a shield": defenceIs("shield"),
    undone: wasUndone,
    area: ({ system }) => system.area,
    amended: ({ system }) => system.gear.some(({ struck }) => struck) && system.situation !== system.original.situation,
    hindered: ({ system }) => system.hindrances.length > 0,
    aboard: ({ system }) => system.vehicle.uuid,
    interrupted: (message, world) => isUntouched(message) && isTaken(message, world),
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
    "not given yet": (it, world) => it.system.victim.uuid && criticalState(it, world) === "drawn",
    treated: (it, world) =>
      criticalState(it, world) === "given" && it.system.card.system.severity === "major" && !isHeld(it, world),
    final: fateIs("open"),
    escaped: ({ system, rolls }) => system.card.system.severity === "severe" && rolls.length === 0,
    dead: fateIs("dead"),
    undone: (it, world) => criticalState(it, world) === "undone",
    ...HIDDEN,
  },
  fudge: {
    open: (it) => isPublic(it) && it.rolls.length === 1 && !it.system.opposing.actor,
    asked: ({ system, rolls }) => rolls.length === 1 && system.opposing.actor,
    "against a level": (it, world) => isAwarded(it, world) && it.system.setBy,
    opposed: (it, world) => isAwarded(it, world) && it.system.opposing.actor,
    bought: (it, world) => it.system.acting.bought || logged(world, it, "purchase").length > 0,
    reopened: ({ system, rolls }) => rolls.length > 1 && system.opposing.roll === 0,
    interrupted: (it, world) =>
      isPublic(it) &&
      it.system.opposing.roll > 0 &&
      !isAwarded(it, world) &&
      (hasReceipt(it, world) || !("awarded" in it.system)),
    ...HIDDEN,
  },
  harm: { "part settled": (message) => answers(message).length > 0 },
  healing: { applied: (message) => answers(message).length === message.system.hits.length },
  volley: { "part settled": (message) => answers(message).length > 0 },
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

/** The skill that a Fudge roll bought, and the points that its roller earned less its price. */
export function purchaseIn(world) {
  const message = cardIn(world, "fudge", "bought");
  const { actor, bought, balance } = message.system.acting;
  const [[purchase], [earned]] = ["purchase", "earned"].map((kind) => logged(world, message, kind));
  return {
    id: message._id,
    actor,
    bought: bought || purchase.name,
    balance: balance ?? earned.points - purchase.price,
  };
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
