// Runs the migrations. No other folder knows an old shape.
import { itemFrom1 } from "./format-1.ts";
import { itemFrom2 } from "./format-2.ts";

type Source = Record<string, unknown>;

export function registerMigrations(): void {
  for (const [type, model] of Object.entries(CONFIG.Item.dataModels)) {
    const migrating = model as unknown as { migrateData(source: Source, ...more: unknown[]): Source };
    const migrateData = migrating.migrateData.bind(model);
    migrating.migrateData = (source, ...more) => {
      itemFrom1(type, source);
      itemFrom2(type, source);
      return migrateData(source, ...more);
    };
  }
}
