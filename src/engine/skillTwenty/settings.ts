export interface Settings {
  abilityPoints: number;
  skillPoints: number;
  healingPerDay: number;
  naturalTwentyHits: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  abilityPoints: 20,
  skillPoints: 48,
  healingPerDay: 1,
  naturalTwentyHits: false,
};

export type StartingPoints = Pick<Settings, "abilityPoints" | "skillPoints">;
