import { SYSTEM_ID } from "./system.ts";

interface TourData {
  id: string;
  title: string;
  description: string;
  /** For GMs alone. */
  restricted: boolean;
  steps: { id: string; title: string; content: string }[];
}

/** A step may name the `sidebarTab` that holds its `selector`. One with no selector stands in the middle of the screen. */
export function registerTour(data: TourData): void {
  const tour = new foundry.nue.tours.SidebarTour({ ...data, namespace: SYSTEM_ID, display: true });
  game.tours.register(SYSTEM_ID, data.id, tour);
}

export async function startTour(id: string): Promise<void> {
  const tour = game.tours.get(`${SYSTEM_ID}.${id}`);
  await tour?.reset();
  await tour?.start();
}
