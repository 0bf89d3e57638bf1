// Foundry imports the adventure. Its scene ships without tokens, so they are placed here, whoever started the import.
import { party } from "../../flex-edge/data/party.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { plays } from "../../foundry/base/games.ts";
import { backgroundHolder } from "../../foundry/base/generation.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { systemPack } from "../../foundry/base/packs.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { worldGenre } from "../../foundry/base/skin.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { write } from "../../foundry/data/system-model.ts";
import { partyPlacements, placeTokens } from "../../foundry/interface/tokens.ts";
import { enqueue } from "../../foundry/relay/relay.ts";
import { openSheet } from "../../foundry/sheets/actor-sheet.ts";

const ADVENTURES = [
  { slug: "starter", pack: "adventure", label: "FLEXEDGE.Welcome.adventure", icon: "fa-map", suits: "fantasy" },
  {
    slug: "halfpenny",
    pack: "more-adventures",
    label: "FLEXEDGE.Welcome.spaceAdventure",
    icon: "fa-rocket",
    suits: "space",
  },
  {
    slug: "understudies",
    pack: "more-adventures",
    label: "FLEXEDGE.Welcome.fudgeAdventure",
    icon: "fa-masks-theater",
    suits: "rollForFudge",
  },
];

/** Roll for Fudge's comes first if that is the world's only game. Otherwise that of its genre does, or the starter. */
export function offeredAdventures(): typeof ADVENTURES {
  const best = plays("flexEdge") ? worldGenre() : "rollForFudge";
  const offered = ADVENTURES.filter(({ suits }) => suits !== "rollForFudge" || plays(suits));
  return offered.sort((a, b) => Number(b.suits === best) - Number(a.suits === best));
}

/** Foundry asks before it overwrites an earlier import. */
export async function importAdventure(slug: string): Promise<void> {
  const { pack = "adventure" } = ADVENTURES.find((one) => one.slug === slug) ?? {};
  const adventures = await systemPack<"Adventure">(pack).getDocuments();
  const adventure = adventures.find((one) => foundry.utils.getProperty(one, `flags.${SYSTEM_ID}.slug`) === slug);
  await adventure?.import({ dialog: true });
}

/** V14 may drop the image of a scene that was packed for V13. An image that the GM has set is kept. */
async function showMap(scene: Scene): Promise<void> {
  const src = scene.getFlag(SYSTEM_ID, "map");
  const holder = backgroundHolder(scene);
  if (src && holder && !holder.background.src) await write(holder, { background: { src } });
}

/** Replaces the opponents' tokens from an earlier import, and leaves all other tokens alone. */
async function setScene(scene: Scene): Promise<void> {
  await showMap(scene);
  const opponents = (scene.getFlag(SYSTEM_ID, "placements") ?? []).flatMap((spot, place) => {
    const actor = game.actors.get(spot.actor);
    return actor ? { id: idFrom("placement", spot.actor, place), actor, spots: [spot] } : [];
  });
  const earlier = opponents.map(({ id }) => id).filter((id) => scene.tokens.has(id));
  if (earlier.length > 0) await scene.deleteEmbeddedDocuments("Token", earlier);
  const characters = game.users.contents.flatMap(({ isGM, character }) => (!isGM && character) || []);
  await placeTokens(scene, [...opponents, ...partyPlacements(scene, characters)]);
  await scene.activate();
}

/** An adventure's vehicles belong to the party, who become their crew. */
async function boardVehicles({ actors }: Adventure): Promise<void> {
  const imported: (Actor.Implementation | undefined)[] = [...actors].map(({ id }) => game.actors.get(id ?? ""));
  for (const { system } of imported.filter(isVehicle)) await system.setCrew([...system.crewMembers, ...party()]);
}

function isOurs({ pack }: Adventure): boolean {
  return pack?.startsWith(`${SYSTEM_ID}.`) ?? false;
}

export function registerAdventure(): void {
  Hooks.on("preImportAdventure", (adventure, _options, _toCreate, toUpdate) => {
    // A second import may replace the whole scene, so copy its tokens into the imported data.
    for (const data of (isOurs(adventure) && toUpdate.Scene) || []) {
      const kept: Record<string, unknown> = game.scenes.get(data._id as string)?.toObject() ?? data;
      // On V14 the tokens stand on the scene's levels.
      for (const key of ["tokens", "active", "levels", "initialLevel"]) {
        if (key in kept) Object.assign(data, { [key]: kept[key] });
      }
    }
  });
  Hooks.on("importAdventure", (adventure, { importFields }, created, updated) => {
    if (!isOurs(adventure)) return;
    // A scene that the import left unchanged may be missing from its result.
    const withScenes = !importFields?.length || importFields.some((field) => field === "all" || field === "scenes");
    const scenes = withScenes ? [...adventure.scenes].flatMap(({ id }) => game.scenes.get(id ?? "") ?? []) : [];
    const [journal] = created.JournalEntry ?? updated.JournalEntry ?? [];
    void attempt(async () => {
      for (const scene of scenes) await enqueue(() => setScene(scene));
      await boardVehicles(adventure);
      await openSheet(journal);
    });
  });
}
