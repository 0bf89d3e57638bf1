// Active Effects come from modules and macros. A sheet lists them, and an owner can switch one off or remove it.
import { findDocument } from "../base/actors.ts";
import { besideUser } from "./detached.ts";

/** The context of the `effects` partial. The defeated mark is shown with health, and a game may show others its own way. */
export function viewEffects(
  actor: Actor.Implementation,
  isShownElsewhere: (effect: ActiveEffect.Implementation) => boolean = () => false,
) {
  return [...actor.allApplicableEffects()]
    .filter(({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    .filter((effect) => !effect.active || !isShownElsewhere(effect))
    .map(({ uuid, name, img, disabled, parent }) => ({
      uuid,
      name,
      img,
      disabled,
      from: parent !== actor && parent?.name,
    }));
}

export async function toggleEffect({ uuid = "" }: DOMStringMap): Promise<void> {
  const effect = findDocument(uuid, ActiveEffect);
  await effect?.update({ disabled: !effect.disabled });
}

/** Deletes an effect, once the user has confirmed it in Foundry's dialog. */
export async function removeEffect({ uuid = "" }: DOMStringMap): Promise<void> {
  await findDocument(uuid, ActiveEffect)?.deleteDialog(besideUser());
}
