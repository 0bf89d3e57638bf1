// Asks for a system's buttons as Token Action HUD Core 2 does, and draws nothing.
class ActionHandler {
  addActions(actions, { id }) {
    this.groups[id].push(...actions);
  }
}

Hooks.on("tokenActionHudSystemReady", ({ api }) => {
  const manager = new api.SystemManager();
  const handler = manager.getActionHandler();
  const { layout } = manager.registerDefaults();

  /** The buttons of each group that has any, for these actors and with these keys held. */
  globalThis.hudOf = (uuids, keys = {}) => {
    const actors = uuids.map((uuid) => fromUuidSync(uuid));
    const groups = Object.fromEntries(layout.flatMap((tab) => tab.groups).map(({ id }) => [id, []]));
    const held = { isShift: false, isAlt: false, isCtrl: false, isRightClick: false, ...keys };
    Object.assign(handler, held, { groups, actors, actor: actors.length === 1 ? actors[0] : null });
    handler.buildSystemActions();
    return Object.entries(groups).filter(([, actions]) => actions.length > 0);
  };
});

Hooks.once("ready", () =>
  Hooks.callAll("tokenActionHudCoreApiReady", { api: { ActionHandler, SystemManager: Object } }),
);
