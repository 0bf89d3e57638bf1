import { z } from "zod";
import { type Seat, type StoredWorld, USERS } from "../common/documents.ts";
import type { Data } from "../common/objects.ts";
import { LEVELS, packLevel } from "../common/permissions.ts";
import type { Request, ServerMessage, Write } from "../common/protocol.ts";
import type { Line } from "./line.ts";
import type { Package } from "./packages.ts";
import { perform } from "./writes.ts";

const data = z.record(z.string(), z.unknown());
const write = z.object({
  action: z.enum(["create", "update", "delete"]),
  type: z.string(),
  parentUuid: z.string().nullable(),
  data: z.array(data),
  options: data,
});
const requestSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("write"), write }),
  z.object({ kind: z.literal("pack"), pack: z.string() }),
  z.object({ kind: z.literal("ping") }),
  z.object({ kind: z.literal("emit"), channel: z.string(), args: z.array(z.unknown()) }),
]) satisfies z.ZodType<Request>;

/** Closes a user's connections just before, or just after, their Nth next write. */
export interface Cut {
  when: "before" | "after";
  write: number;
}

const send = (tab: Line, message: ServerMessage): void => tab.send(JSON.stringify(message));

/** Holds the world, and answers the tabs. Every request is handled in one step, which is what orders the writes. */
export class Hub {
  readonly #tabs = new Map<Line, string>();
  readonly #startedAt = Date.now();
  readonly #cuts = new Map<string, Cut & { done: () => void }>();

  constructor(
    public world: StoredWorld,
    private readonly packages: [Package, ...Package[]],
    private readonly save: (world: StoredWorld) => void,
  ) {}

  join(tab: Line, seat: Seat): void {
    const userId = USERS[seat]._id;
    if (!this.#isActive(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#tabs.set(tab, userId);
    const [system, ...modules] = this.packages;
    const welcome = {
      userId,
      startedAt: this.#startedAt,
      activeUsers: [...this.#tabs.values()],
      world: this.world,
      system: system.manifest,
      modules: modules.map(({ manifest }) => manifest),
      packs: this.packages.flatMap(({ packs }) =>
        packs.map(({ metadata, index, folders }) => ({ metadata, index, folders })),
      ),
    };
    send(tab, { kind: "welcome", welcome });
    tab.listen(
      (text) => this.#receive(tab, text),
      () => this.#leave(tab),
    );
  }

  /** Resolves once the cut has happened. */
  cut(seat: Seat, cut: Cut): Promise<void> {
    return new Promise((done) => this.#cuts.set(USERS[seat]._id, { ...cut, done }));
  }

  #isActive(userId: string): boolean {
    return [...this.#tabs.values()].includes(userId);
  }

  #leave(tab: Line): void {
    const userId = this.#tabs.get(tab);
    this.#tabs.delete(tab);
    tab.close();
    if (userId && !this.#isActive(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  #broadcast(message: ServerMessage, except?: Line): void {
    const text = JSON.stringify(message);
    for (const tab of this.#tabs.keys()) if (tab !== except) tab.send(text);
  }

  #receive(tab: Line, text: string): void {
    const user = this.world.users.find(({ _id }) => _id === this.#tabs.get(tab));
    if (!user) return;
    let id = 0;
    try {
      const message: unknown = JSON.parse(text);
      id = z.object({ id: z.number() }).parse(message).id;
      const request = requestSchema.parse(message);
      if (request.kind === "write") this.#write(tab, id, user, request.write);
      else send(tab, { kind: "reply", id, result: this.#answer(tab, user, request) });
    } catch (error) {
      send(tab, { kind: "refusal", id, reason: (error as Error).message });
    }
  }

  #answer(tab: Line, user: Data, request: Request): Data[] | undefined {
    if (request.kind === "emit") this.#broadcast({ ...request, senderId: String(user._id) }, tab);
    if (request.kind !== "pack") return undefined;
    const pack = this.packages.flatMap(({ packs }) => packs).find(({ metadata }) => metadata.id === request.pack);
    if (pack && packLevel(user, pack.metadata.ownership) >= LEVELS.LIMITED) return pack.documents;
    throw new Error(`User ${String(user.name)} lacks permission to read the compendium ${request.pack}`);
  }

  #write(tab: Line, id: number, user: Data, request: Write): void {
    const userId = String(user._id);
    const planned = this.#cuts.get(userId);
    const cut = planned && --planned.write <= 0 ? planned : undefined;
    try {
      if (cut?.when === "before") return;
      const [world, change, ...others] = perform(this.world, this.packages[0].manifest, user, request);
      this.save(world);
      this.world = world;
      for (const other of others) this.#broadcast({ kind: "change", change: other });
      this.#broadcast({ kind: "change", change }, tab);
      if (!cut) send(tab, { kind: "change", change, id });
    } finally {
      if (cut) {
        this.#cuts.delete(userId);
        for (const [open, owner] of this.#tabs) if (owner === userId) this.#leave(open);
        cut.done();
      }
    }
  }
}
