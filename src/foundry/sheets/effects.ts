// Active Effects come from modules and macros. A sheet lists them, and an owner can switch one off or remove it.
import { findDocument } from "../base/actors.ts";

/** The context of the `effects` partial. The defeated mark is shown with health. */
export function viewEffects(actor: Actor.Implementation) {
  return [...actor.allApplicableEffects()]
    .filter(({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED))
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

/** Foundry asks first. */
export async function removeEffect({ uuid = "" }: DOMStringMap): Promise<void> {
  await findDocument(uuid, ActiveEffect)?.deleteDialog();
}
