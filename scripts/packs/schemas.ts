// What a source in `content/` may hold. A field with a default is optional, and a `description` is Markdown.
import { z } from "zod";
import { ABILITY_ROLLS, MAX_USES, RECOVERIES } from "../../src/flex-edge/rules/ability.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../src/flex-edge/rules/hindrance.ts";
import { PATIENTS } from "../../src/flex-edge/rules/health.ts";
import {
  MAX_ARMOR,
  MAX_ATTACKS,
  MAX_DURABLE,
  MAX_HEALTH,
  MAX_QUANTITY,
  MAX_VICIOUS,
  VEHICLE_SIZES,
} from "../../src/flex-edge/rules/limits.ts";
import { OPPONENT_LEVELS, SCALINGS } from "../../src/flex-edge/rules/opponent.ts";
import { MAX_GEAR_EDGE, MAX_RANK, MIN_RANK } from "../../src/flex-edge/rules/pool.ts";
import { LADDER, TERRIBLE } from "../../src/roll-for-fudge/rules/ladder.ts";
import { isIcon } from "./art.ts";
import { text } from "./text.ts";

export const slug = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "a slug is lower-case words joined by hyphens");
const icon = z.string().refine(isIcon, { error: ({ input }) => `game-icons has no "${String(input)}"` });
const mark = z.boolean().default(false);
const level = z.enum(OPPONENT_LEVELS).transform((name) => OPPONENT_LEVELS.indexOf(name));

function upTo(max: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(0).max(max).default(0);
}

const named = z.strictObject({ name: text, icon, description: text });

/** Whom its tests heal, if anyone. */
const heals = z.enum(PATIENTS).optional();

export const skill = named.extend({ combat: mark, heals });

export const gear = named
  .extend({
    edge: upTo(MAX_GEAR_EDGE),
    armor: upTo(MAX_ARMOR),
    shield: mark,
    weapon: mark,
    heals,
    natural: mark,
    disruptor: mark,
    vicious: upTo(MAX_VICIOUS),
    when: text.optional(),
    links: z.array(slug).default([]),
  })
  .refine(({ edge, armor, shield }) => edge === 0 || (armor === 0 && !shield), "armor and shields add no Edge dice");

export const ability = named.extend({
  uses: upTo(MAX_USES),
  recovers: z.enum(RECOVERIES).default("fight"),
  roll: z.enum(ABILITY_ROLLS).default("none"),
  edge: upTo(MAX_GEAR_EDGE),
  skill: slug.optional(),
});

const actor = named.extend({
  skills: z.record(slug, z.int().min(MIN_RANK).max(MAX_RANK)).default({}),
  gear: z.array(slug),
  quantities: z.record(slug, z.int().min(2).max(MAX_QUANTITY)).default({}),
  abilities: z.array(slug).default([]),
  durable: upTo(MAX_DURABLE),
});

export const character = actor.extend({ role: text, species: text });

export const opponent = actor.extend({
  health: z.int().min(1).max(MAX_HEALTH),
  level,
  attacks: z.int().min(1).max(MAX_ATTACKS).default(1),
  scaling: z.literal(SCALINGS).default(0),
  tactics: text,
  /** Whether it shares one sheet with its token. */
  linked: z.boolean().default(false),
});

export const vehicle = actor.omit({ skills: true }).extend({
  size: z.enum(VEHICLE_SIZES),
  hull: z.int().min(1).max(MAX_HEALTH).optional(),
  level,
});

export const critical = z.strictObject({
  name: text,
  icon,
  flavor: text,
  effect: text,
  hinders: z.enum(HINDRANCE_KINDS).default("none"),
  covers: z.enum(HINDRANCE_COVERS).default("all"),
});

/** A Roll for Fudge character. A skill comes after the one that it grew `from`. */
export const fudge = named.extend({
  notes: text,
  skills: z.record(
    slug,
    z.strictObject({
      name: text,
      level: z.enum(LADDER).transform((rung) => LADDER.indexOf(rung) + TERRIBLE),
      from: slug.optional(),
    }),
  ),
});

export const table = named;

/** Each page is a Markdown file for each language, beside the journal's source. */
export const journal = z.strictObject({ name: text, pages: z.array(slug).min(1) });

/** A grid square, counted from 0: column, then row. */
const square = z.tuple([z.int().min(0), z.int().min(0)]);

export const adventure = named.extend({
  caption: text,
  pages: journal.shape.pages,
  scene: z.strictObject({
    name: text,
    size: square,
    color: z.string().regex(/^#[0-9a-f]{6}$/),
    /** Where the import places tokens. They are stored as flags, since V13 and V14 store tokens differently. */
    party: z.array(square),
    cast: z.record(slug, z.array(square)),
  }),
});

const TEXT_FIELDS = [
  "name",
  "description",
  "when",
  "role",
  "species",
  "tactics",
  "flavor",
  "effect",
  "caption",
  "notes",
];
const texts = z.strictObject({
  ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, text])),
  scene: z.strictObject({ name: text }),
  skills: z.record(slug, z.strictObject({ name: text })),
});

/** A source in another language: any of its texts, and nothing that bears on the rules. */
export const translation = z.strictObject({ folder: text, entries: z.record(slug, texts.partial()) }).partial();
