// Checked by the compiler alone: it fails if a line that must be refused compiles.
import type { Character } from "./flex-edge/data/character.ts";
import type { WindowOptions } from "./foundry/base/system.ts";
import { postCard } from "./foundry/cards/post.ts";

declare const character: Character;
const { system } = character;

await system.save({ role: "Ranger", durable: 1, health: { max: 6 } });
system.health.max satisfies number;
// @ts-expect-error A field that was renamed can no longer be read.
system.armour satisfies unknown;
// @ts-expect-error Nor can one inside a group.
system.health.maximum satisfies unknown;
// @ts-expect-error An unknown field cannot be saved.
await system.save({ armour: "banana" });
// @ts-expect-error Nor can a field of another type of actor.
await system.save({ scaling: 1 });
// @ts-expect-error Nor can a derived value.
await system.save({ armor: { left: 1 } });
// @ts-expect-error A value must be of its field's kind.
await system.save({ health: { value: "3" } });

await postCard({ type: "test", system: { situation: "advantage" } });
// @ts-expect-error An unknown type of card cannot be posted.
await postCard({ type: "tset", system: {} });
// @ts-expect-error A card takes its own type's fields alone.
await postCard({ type: "test", system: { prompt: "" } });
// @ts-expect-error A choice must be on its field's list.
await postCard({ type: "test", system: { situation: "lucky" } });

({ position: { width: 400 } }) satisfies WindowOptions;
// @ts-expect-error An application's options are checked too.
({ position: { widht: 400 } }) satisfies WindowOptions;
