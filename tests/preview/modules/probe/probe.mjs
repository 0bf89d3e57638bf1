// Records what a module can see at each step of the boot, and what reaches it afterwards.
const probe = { boot: [], heard: [] };

for (const hook of ["init", "i18nInit", "setup", "ready"]) {
  Hooks.once(hook, () => probe.boot.push([hook, game.i18n.has("PROBE.hello"), Boolean(game.user), game.ready]));
}

Hooks.once("init", () => {
  game.modules.get("probe").api = probe;
  game.socket.on("module.probe", (data, senderId) => probe.heard.push([data, game.users.get(senderId).name]));
});
