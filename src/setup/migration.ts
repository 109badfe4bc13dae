import { catchUp } from "../cards/catch-up.ts";
import { saveMigratedData } from "../migration/migrate-world.ts";
import { dataVersion, latestVersion } from "../migration/migrations.ts";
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
    if (stored > latest) {
      warn(t("Migration.newer"), { permanent: true });
      return;
    }
    void attempt(async () => {
      if (game.user.isActiveGM) await migrateWorld(stored < latest);
      await catchUp();
    });
  });
}
