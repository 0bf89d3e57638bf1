import { afterwards, contract, equal, make } from "../harness.ts";
import { dropEvent, parse, template } from "./support.ts";

const editor = () => foundry.applications.ux.TextEditor.implementation;
const enrich = async (text, options = {}) => parse(await editor().enrichHTML(text, options));
const render = (source, data = {}) => foundry.applications.handlebars.renderTemplate(template(source), data);
const TYPINGS = "typings: TextEditor";
const HELPERS = "typings: handlebars";

contract("a link names its document, and one to nothing is marked broken", TYPINGS, async () => {
  const actor = await make("Actor", { name: "<b>Ann</b>" });
  const [link, broken] = (await enrich(`@UUID[${actor.uuid}] @UUID[Actor.0000000000000000]{Gone}`)).children;
  equal([link.dataset.uuid, link.textContent, broken.classList.contains("broken")], [actor.uuid, "<b>Ann</b>", true]);
});

contract("secrets are removed unless asked for", TYPINGS, async () => {
  const html = '<section class="secret" id="secret-1"><p>Hush</p></section>';
  const shown = async (options) => (await enrich(html, options)).textContent.includes("Hush");
  equal([await shown({}), await shown({ secrets: true })], [false, true]);
});

function addEnricher(pattern, more = {}) {
  const enricher = ([, word]) => Object.assign(document.createElement("mark"), { textContent: word });
  const { enrichers } = CONFIG.TextEditor;
  const config = { id: "contract", pattern, enricher, ...more };
  enrichers.unshift(config);
  afterwards(() => enrichers.splice(enrichers.indexOf(config), 1));
}

contract("an enricher's onRender runs when its element reaches the page", TYPINGS, async () => {
  const seen = [];
  addEnricher(/\[\[\/contract (\w+)]]/g, { onRender: (element) => seen.push(element.textContent) });
  const holder = await enrich("[[/contract one]] and [[/contract two]]");
  equal(seen, []);
  document.body.append(holder);
  holder.remove();
  equal(seen, ["one", "two"]);
});

contract("custom enrichers run before inline rolls", "assumed", async () => {
  addEnricher(/\[\[\/roll (1d7)]]/g);
  equal((await enrich("[[/roll 1d7]]")).querySelectorAll("mark").length, 1);
});

contract("a drop's data is read as JSON, or else as empty", TYPINGS, () => {
  equal(editor().getDragEventData(dropEvent({ type: "Item" })), { type: "Item" });
  equal(editor().getDragEventData(new DragEvent("drop", { dataTransfer: new DataTransfer() })), {});
});

contract("templates escape values and read getters, but concat does not escape", HELPERS, async () => {
  class Named {
    get name() {
      return "<b>";
    }
  }
  equal(await render('{{it.name}} {{concat it.name ""}}', { it: new Named() }), "&lt;b&gt; <b>");
});

contract("the logic helpers", HELPERS, async () => {
  const source = '{{ifThen (and (eq 1 1) (not (gt 1 2))) "yes" "no"}} {{checked (or 0 1)}}';
  equal(await render(source), "yes checked");
});

contract("selectOptions marks the selected key, and can add a blank", HELPERS, async () => {
  const html = await render('<select>{{selectOptions choices selected=2 blank=""}}</select>', {
    choices: { 1: "A", 2: "B" },
  });
  const select = parse(html).firstElementChild;
  equal([Array.from(select.options, ({ value }) => value), select.value], [["", "1", "2"], "2"]);
});

contract("a notification is markup, but for the values of its format", "typings: Notifications", () => {
  const plain = ui.notifications.info("<b>Ann</b>", { console: false });
  const formatted = ui.notifications.info("{name}", { format: { name: "<b>" }, console: false });
  afterwards(() => [plain, formatted].forEach((notification) => notification.remove()));
  equal([plain.message, formatted.message], ["<b>Ann</b>", "&lt;b&gt;"]);
});
