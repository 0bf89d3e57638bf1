// On a phone a sheet fills the screen and hides the chat log, so it shows the cards that its player would look for there.
import { playersActors } from "../base/actors.ts";
import { t } from "../base/i18n.ts";
import { inset } from "../base/templates.ts";
import { CardModel } from "../cards/card-model.ts";
import { viewCard } from "../cards/card-view.ts";
import { openOffers } from "../cards/questions.ts";
import { announce, type Dependency } from "../cards/redraw.ts";

/** Upright or on its side. This is asked of the main page, since a detached window on a desktop is narrow too. */
const PHONE = matchMedia("(max-width: 600px), (max-height: 500px) and (pointer: coarse)");
const TOUCH = matchMedia("(pointer: coarse)");

export function isPhone(): boolean {
  return PHONE.matches;
}

/** The actor's last roll. A roll that the user may not read counts only if they made it. */
function lastRollOf(actor: Actor.Implementation): CardModel | undefined {
  return game.messages.contents
    .map(({ system }) => system as unknown)
    .filter((card) => card instanceof CardModel)
    .findLast((card) => card.isRollOf(actor) && (card.parent.isAuthor || card.canRead(game.user)));
}

/** The whole cards that an actor's sheet shows, as the `waiting` template reads them, and what they depend on. */
export function viewPhoneCards(actor: Actor.Implementation) {
  const shows = (): boolean => isPhone() && actor.isOwner;
  const offers = (): CardModel[] => (shows() ? openOffers([actor]) : []);
  const rolls = (): CardModel[] => [(shows() && lastRollOf(actor)) || []].flat();
  const read = (): string => [...offers(), ...rolls()].map(({ id }) => id).join();
  const dependsOn: Dependency[] = [{ among: ["ChatMessage", "Offers", "Settings"], read }];
  const show = (card: CardModel, title: string) => {
    const view = viewCard(card);
    dependsOn.push(card.parent.uuid, ...(view?.dependsOn ?? []));
    return { id: card.id, title, card: view && inset(view) };
  };
  return {
    offers: offers().map((card) => show(card, card.summary)),
    lastRoll: rolls().map((card) => show(card, t("FLEXEDGE.Waiting.lastRoll")))[0],
    dependsOn,
  };
}

/** Foundry's own interface is hard to use on a phone, so a player starts on their sheet. */
function openOwnSheet(): void {
  const owned = playersActors().filter(({ isOwner }) => isOwner);
  const actor = game.user.character ?? (owned.length === 1 ? owned[0] : null);
  void (actor?.sheet as foundry.applications.api.ApplicationV2.Any | undefined)?.render({ force: true });
}

/** The page's classes switch on styles/foundry/phone.css. */
export function registerPhone(): void {
  const markPage = (): void => {
    document.body.classList.toggle("fe-phone", isPhone());
    document.body.classList.toggle("fe-touch", isPhone() || TOUCH.matches);
    announce("Settings");
  };
  for (const query of [PHONE, TOUCH]) query.addEventListener("change", markPage);
  Hooks.once("setup", markPage);
  Hooks.once("ready", () => {
    if (isPhone() && !game.user.isGM) openOwnSheet();
  });
}
