import { saveMigratedData } from "../actions/migrate-world.ts";
import { dataVersion, latestVersion } from "../models/migrations.ts";
import { attempt, Refusal, warn } from "../platform/notify.ts";
import { t } from "../platform/text.ts";

export async function migrateWorld(thorough: boolean): Promise<void> {
  if (!game.user.isActiveGM) throw new Refusal("Migration.activeGM");
  if (dataVersion.value > latestVersion()) throw new Refusal("Migration.newer");
  await saveMigratedData(thorough);
}

export function setUpMigration(): void {
  dataVersion.register({ listed: false });
  Hooks.once("ready", () => {
    const [stored, latest] = [dataVersion.value, latestVersion()];
    if (stored > latest) warn(t("Migration.newer"), { permanent: true });
    else if (latest && game.user.isActiveGM) void attempt(() => migrateWorld(stored < latest));
  });
}
