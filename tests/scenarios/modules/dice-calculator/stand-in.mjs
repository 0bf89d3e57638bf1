// Counts dice in the chat box as Dice Tray 3 does: a button's key goes unescaped into a pattern and a selector.
class Template {
  get textarea() {
    return document.getElementById("chat-message");
  }

  roll(line) {
    return ui.chat.processMessage(line);
  }

  updateChatDice({ formula: key }) {
    const box = this.textarea;
    const term = new RegExp(`(\\d+)${key}(?=\\+|$)`);
    document.querySelector(`.flag--${key}`);
    if (term.test(box.value)) box.value = box.value.replace(term, (_term, count) => `${Number(count) + 1}${key}`);
    else box.value = box.value ? `${box.value}+1${key}` : `/r 1${key}`;
  }
}

Hooks.once("i18nInit", () => {
  const maps = {};
  Hooks.callAll("dice-calculator.keymaps", maps, Template);
  globalThis.tray = new maps[game.system.id]();
});
