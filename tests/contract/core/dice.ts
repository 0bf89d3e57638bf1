import { afterwards, contract, equal, isV14, listen, make, ok, replace, temporary, throws } from "../harness.ts";

const evaluated = (formula, options = {}) => new Roll(formula).evaluate({ allowInteractive: false, ...options });
const modeOf = (mode) => (isV14() ? mode : `${mode}roll`);
const applyMode = (data, mode) =>
  (isV14() ? ChatMessage.applyMode : ChatMessage.applyRollMode).call(ChatMessage, data, modeOf(mode));

contract("a formula is parsed at once, and a roll is evaluated once", "typings: Roll", async () => {
  await throws(() => new Roll("2d6 +* ["));
  await throws(() => new Roll("1d6").evaluateSync());
  const roll = await evaluated("2 * 3 - 1d4 + 4df", { maximize: true });
  equal([roll.total, roll.terms.length, roll.dice.length], [6, 7, 2]);
  await throws(() => roll.evaluate());
});

contract("cs counts successes and keeps the faces, and a suffix is the flavor", "typings: terms/die", async () => {
  const roll = await evaluated("40d6cs>=5[check]");
  const [{ results, options }] = roll.dice;
  equal(
    results.map(({ success }) => success),
    results.map(({ result }) => result >= 5),
  );
  equal([roll.total, options.flavor], [results.filter(({ result }) => result >= 5).length, "check"]);
});

contract("a Fate die has three faces, from -1 to 1", "typings: terms/fate", async () => {
  const [low, high] = [await evaluated("4df", { minimize: true }), await evaluated("4df", { maximize: true })];
  equal([low.total, high.total, low.dice[0].faces], [-4, 4, 3]);
});

contract("dice draw on CONFIG.Dice.randomUniform", "typings: config", async () => {
  replace(CONFIG.Dice, "randomUniform", () => 0.5);
  equal((await evaluated("2d5")).total, 6);
});

contract("a stored roll is rebuilt by its class name, from its options alone", "typings: Roll", async () => {
  class ContractRoll extends Roll {}
  const roll = Object.assign(await new ContractRoll("@n", { n: 2 }, { kept: 1 }).evaluate(), { lost: 1 });
  await throws(() => Roll.fromJSON(JSON.stringify(roll)));
  CONFIG.Dice.rolls.push(ContractRoll);
  afterwards(() => CONFIG.Dice.rolls.pop());
  const [rebuilt] = (await make("ChatMessage", { rolls: [roll] })).rolls;
  ok(rebuilt instanceof ContractRoll && rebuilt !== roll);
  equal([rebuilt.total, rebuilt.options.kept, rebuilt.lost, rebuilt.data], [2, 1, undefined, {}]);
});

contract("rolls are appended by writing the whole list", "typings: ChatMessage", async () => {
  const message = await make("ChatMessage", { rolls: [await evaluated("1")] });
  await message.update({ rolls: [...message.rolls, await evaluated("2")] });
  equal(
    message.rolls.map(({ total }) => total),
    [1, 2],
  );
});

contract("a mode sets whisper and blind", "typings: ChatMessage", () => {
  const gms = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const applied = ["public", "gm", "blind", "self"]
    .map((mode) => applyMode({}, mode))
    .map((data) => [data.whisper, data.blind]);
  equal(applied, [
    [[], false],
    [gms, false],
    [gms, true],
    [[game.user.id], false],
  ]);
});

contract("toMessage follows the chat box's mode, and create does not", "typings: Roll, ChatMessage", async () => {
  const key = isV14() ? "messageMode" : "rollMode";
  const before = game.settings.get("core", key);
  afterwards(() => game.settings.set("core", key, before));
  await game.settings.set("core", key, modeOf("self"));
  const roll = await evaluated("3");
  const message = temporary(await roll.toMessage());
  equal([message.whisper, message.content], [[game.user.id], "3"]);
  equal((await make("ChatMessage", { rolls: [roll] })).whisper, []);
});

contract("a blind roll shows its author a stub, without content or total", "typings: ChatMessage", async () => {
  const data = {
    rolls: [await evaluated("4321")],
    content: "<p>Secret</p>",
    whisper: [foundry.utils.randomID()],
    blind: true,
  };
  const message = await make("ChatMessage", data);
  equal([message.visible, message.isContentVisible], [true, false]);
  ok(!/4321|Secret/.test((await message.renderHTML()).outerHTML), "that the stub tells nothing");
});

contract("a message renders its markup, or else its rolls, and fires its hook", "assumed", async () => {
  const rolls = [await evaluated("5")];
  const [custom, plain] = [
    await make("ChatMessage", { rolls, content: "<p>Own</p>" }),
    await make("ChatMessage", { rolls }),
  ];
  const heard = new Set();
  listen("renderChatMessageHTML", (_message, element) => void heard.add(element));
  const element = await custom.renderHTML();
  equal([element.dataset.messageId, element.querySelector(".message-content").textContent.trim()], [custom.id, "Own"]);
  equal([heard.has(element), (await plain.renderHTML()).querySelector(".dice-total").textContent.trim()], [true, "5"]);
});

contract("the given actor speaks, and a deleted speaker is null", "typings: ChatMessage", async () => {
  const actor = await make("Actor");
  const message = await make("ChatMessage", { content: "Hi", speaker: ChatMessage.getSpeaker({ actor }) });
  equal([message.speakerActor, message.author], [actor, game.user]);
  await actor.delete();
  equal([message.speakerActor, message.alias], [null, "Contract"]);
});
