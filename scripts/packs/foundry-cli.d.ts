// The CLI ships no types. These are the parts that we use.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, pack: string): Promise<void>;
  export function extractPack(
    pack: string,
    destination: string,
    options: { transformEntry: (entry: object) => false | undefined },
  ): Promise<void>;
}
