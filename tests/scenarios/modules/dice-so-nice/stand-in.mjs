// Behaves as Dice So Nice 5 does towards a system, but draws and hides nothing:
// dice stay in the air until a test calls `land`.
const inTheAir = new Set();

const dice3d = {
  colorsets: [],
  /** As its setting "Hide NPC rolls" does. */
  hidesRolls: false,
  /** Each throw that this user has been shown, as `colorset: faces` for each of its terms. */
  thrown: [],

  async addColorset(colorset, mode = "default") {
    dice3d.colorsets.push({ ...colorset, mode });
  },

  async showForRoll(roll) {
    record([roll]);
  },

  /** Never resolves for a message whose dice are not in the air. */
  waitFor3DAnimationByMessageID(id) {
    return new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (landed) => landed === id && resolve(true)));
  },

  land() {
    for (const id of inTheAir) {
      inTheAir.delete(id);
      delete game.messages.get(id)?._dice3danimating;
      Hooks.callAll("diceSoNiceRollComplete", id);
    }
  },
};

function record(rolls) {
  const terms = rolls.flatMap((roll) => roll.dice);
  dice3d.thrown.push(
    terms.map(({ options, results }) => `${options.colorset ?? "own"}: ${results.map(({ result }) => result).join()}`),
  );
}

function animate(message, rolls) {
  if (!message.isContentVisible || !rolls.some((roll) => roll.dice.length > 0)) return;
  message._dice3danimating = true;
  // It marks a roll that it hides too, and never says that those dice have landed.
  if (dice3d.hidesRolls) return void setTimeout(() => delete message._dice3danimating);
  inTheAir.add(message.id);
  record(rolls);
  Hooks.callAll("diceSoNiceRollStart", message.id, { roll: rolls[0] });
}

Hooks.once("ready", () => {
  game.dice3d = dice3d;
  Hooks.call("diceSoNiceReady", dice3d);
});

Hooks.on("createChatMessage", (message) => animate(message, message.rolls));

Hooks.on("preUpdateChatMessage", (message, changes, options) => {
  if ("rolls" in changes) options.dsnIndexAddedRoll = message.toObject().rolls.length;
});

Hooks.on("updateChatMessage", (message, _changes, { dsnIndexAddedRoll }) => {
  if (dsnIndexAddedRoll !== undefined) animate(message, message.rolls.slice(dsnIndexAddedRoll));
});
