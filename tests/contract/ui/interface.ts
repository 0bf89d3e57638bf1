import { afterwards, contract, equal, listen, make, ok, throws } from "../harness.ts";
import { dropEvent, nextHook } from "./support.ts";

contract("an unknown chat command throws, unless a hook takes it", "typings: ChatLog", async () => {
  await throws(() => ui.chat.processMessage("/contract"));
  const { size } = game.messages;
  listen("chatMessage", (_log, text) => !text.includes("/contract"));
  await ui.chat.processMessage("/contract");
  equal(game.messages.size, size);
});

contract("the chat log is always in the light theme", "foundryvtt issue 14643", () => {
  ok(ui.chat.element.querySelector(".chat-log").classList.contains("theme-light"));
});

contract("the directory and the tracker have places for a package's buttons", "dnd5e; crucible", async () => {
  const [[, actors], [, combat]] = await Promise.all([
    nextHook("renderActorDirectory"),
    nextHook("renderCombatTracker"),
    ui.actors.render(),
    ui.combat.render(),
  ]);
  ok(actors.querySelector(".directory-header .header-actions") && actors.querySelector(".directory-footer"));
  ok(combat.querySelector(".combat-tracker-header .encounter-controls .control-buttons.right"));
});

contract("the token tools are a record that a hook adds to", "typings: SceneControls; crucible", async () => {
  afterwards(() => ui.controls.render({ reset: true }));
  let clicks = 0;
  const tool = { name: "contract", title: "Contract", icon: "fa-solid fa-check", order: 99, button: true };
  listen("getSceneControlButtons", ({ tokens }) => (tokens.tools.contract = { ...tool, onChange: () => clicks++ }));
  await ui.controls.render({ reset: true });
  ui.controls.element.querySelector('[data-tool="contract"]').click();
  equal(clicks, 1);
});

contract("a drop on the hotbar tells a hook its data and slot", "typings: hooks", async () => {
  const item = await make("Item");
  const dropped = new Promise((resolve) =>
    listen("hotbarDrop", (_bar, data, slot) => {
      resolve([data.uuid, Number(slot)]);
      return false;
    }),
  );
  const slot = ui.hotbar.element.querySelector("[data-slot]");
  slot.dispatchEvent(dropEvent(item.toDragData()));
  equal(await dropped, [item.uuid, Number(slot.dataset.slot)]);
});

async function twoTokens() {
  const actor = await make("Actor", { type: "opponent" });
  const viewed = canvas.scene;
  const scene = await make("Scene", {
    tokens: [0, 200].map((x) => ({ name: "Contract", actorId: actor.id, x, y: 0 })),
  });
  afterwards(() => viewed?.view());
  await scene.view();
  return scene.tokens.map(({ object }) => object);
}

contract("selecting or targeting a token releases the others, unless told not to", "typings: Token", async () => {
  const [a, b] = await twoTokens();
  const ids = (tokens) => Array.from(tokens, ({ id }) => id);
  for (const token of [a, b]) {
    token.control();
    token.setTarget(true);
  }
  equal([ids(canvas.tokens.controlled), ids(game.user.targets)], [[b.id], [b.id]]);
  a.control({ releaseOthers: false });
  a.setTarget(true, { releaseOthers: false });
  equal([canvas.tokens.controlled.length, game.user.targets.size], [2, 2]);
});

contract("the token HUD tells a hook its token, and has three columns", "typings: TokenHUD", async () => {
  const [token] = await twoTokens();
  afterwards(() => canvas.tokens.hud.close());
  const [[hud, element]] = await Promise.all([nextHook("renderTokenHUD"), canvas.tokens.hud.bind(token)]);
  ok(hud.object === token && hud.document === token.document);
  ok(["left", "middle", "right"].every((side) => element.querySelector(`.col.${side}`)));
});
