import { afterwards, contract, equal, isV14, make, ok, replace } from "../harness.ts";
import { otherPage } from "../ui/support.ts";
import { PLAY, until } from "./support.ts";

const mode = "public";

contract("a card on another page follows its actor, and is forgotten with that page", PLAY, async () => {
  const target = await make("Actor");
  const message = await game.system.api.harm([target], { amount: 1, mode });
  const [element, witness] = [await message.renderHTML(), await message.renderHTML()];
  const frame = await otherPage();
  frame.contentDocument.body.append(element);
  document.body.append(witness);
  afterwards(() => witness.remove());
  const rename = async (name: string, shown: HTMLElement) => {
    const drawn = until(
      "flex-edge.renderCard",
      (_message, card) => shown.contains(card) && card.textContent.includes(name),
    );
    await target.update({ name });
    await drawn;
  };
  await rename("Detached", element);
  frame.remove();
  await rename("Closed", witness);
  await rename("Gone", witness);
  ok(element.textContent.includes("Detached"), "that the closed page's card was left alone");
});

contract("a new name reaches an actor's tokens and the headers of its cards", PLAY, async () => {
  const actor = await make("Actor");
  const [token] = (await make("Scene", { tokens: [(await actor.getTokenDocument()).toObject()] })).tokens;
  const element = await (await game.system.api.rollTest(actor, { targets: [], mode })).renderHTML();
  document.body.append(element);
  afterwards(() => element.remove());
  const sender = element.querySelector(".message-sender");
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(sender, { characterData: true, subtree: true }),
  );
  await actor.update({ name: "Renamed" });
  await changed;
  equal([actor.prototypeToken.name, token.name, sender.textContent.trim()], ["Renamed", "Renamed", "Renamed"]);
});

contract("the adventure's scene gets its map, and keeps its levels and tokens when imported again", PLAY, async () => {
  const pack = "flex-edge.adventure-en";
  const [shipped] = await game.packs.get(pack).getDocuments();
  // A copy of its scene alone, so that an import which the world already has is not overwritten.
  const [data] = shipped.toObject().scenes;
  const [_id, foe] = [foundry.utils.randomID(), await make("Actor", { type: "opponent" })];
  const flags = data.flags["flex-edge"];
  flags.placements = [{ ...flags.placements[0], actor: foe.id }];
  const adventure = new Adventure(
    { name: "Contract", scenes: [{ ...data, _id, folder: null, active: false }] },
    { pack },
  );
  afterwards(() => game.scenes.get(_id)?.delete());
  // The system's last step is to activate the scene.
  const imported = async () => {
    const set = new Promise((resolve) => replace(getDocumentClass("Scene").prototype, "activate", resolve));
    await adventure.import({ dialog: false });
    await set;
    return game.scenes.get(_id);
  };
  const image = (scene) => (isV14() ? scene.initialLevel : scene).background.src;

  const first = await imported();
  equal(image(first), flags.map);
  await Object.assign(new Image(), { src: flags.map }).decode();
  const [cellar] = isV14() ? await first.createEmbeddedDocuments("Level", [{ name: "Cellar" }]) : [];
  await first.createEmbeddedDocuments("Token", [{ name: "Guest", ...(cellar && { level: cellar.id }) }]);
  const layout = (scene) => [
    image(scene),
    isV14() && scene.levels.map(({ id }) => id),
    scene.tokens.map(({ name, level }) => `${name} ${level}`).sort(),
  ];
  const before = layout(first);
  ok(first.tokens.some(({ actorId }) => actorId === foe.id));
  equal(layout(await imported()), before);
});
