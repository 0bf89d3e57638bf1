export const STATBLOCK_TYPES = ["character", "opponent"] as const;

export interface StatblockSkill {
  name: string;
  rank: number;
  combat: boolean;
}

export interface StatblockGear {
  name: string;
  edge: number;
  armor: number;
  shield: boolean;
  weapon: boolean;
  when: string;
  /** The names of the actor's skills that it is linked to. */
  skills: string[];
  vicious: number;
  disruptor: boolean;
  broken: boolean;
  stowed: boolean;
}

/** All text is plain. A character's level and scaling are 0, and its tactics are empty. */
export interface StatblockActor {
  type: (typeof STATBLOCK_TYPES)[number];
  name: string;
  role: string;
  species: string;
  description: string;
  health: number;
  level: number;
  durable: number;
  scaling: number;
  tactics: string;
  skills: StatblockSkill[];
  gear: StatblockGear[];
}

type Named<T extends { name: string }> = Partial<T> & Pick<T, "name">;

/** An actor of which only the names are required. */
export interface StatblockInput extends Named<Omit<StatblockActor, "skills" | "gear">> {
  skills?: readonly Named<StatblockSkill>[];
  gear?: readonly Named<StatblockGear>[];
}

export const PLAIN_GEAR = {
  edge: 0,
  armor: 0,
  shield: false,
  weapon: false,
  when: "",
  vicious: 0,
  disruptor: false,
  broken: false,
  stowed: false,
};
