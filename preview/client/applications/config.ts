import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./sidebar/document-directory.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { Hotbar } from "./ui/hotbar.ts";

/** `CONFIG.ui`: the class behind each member of `ui`, in the order they are drawn. */
export const uiConfig = () => ({
  sidebar: Sidebar,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  compendium: CompendiumDirectory,
  combat: CombatTracker,
  chat: ChatLog,
  hotbar: Hotbar,
});

export type UiClasses = ReturnType<typeof uiConfig>;

export type UiApplications = { [Name in keyof UiClasses]: InstanceType<UiClasses[Name]> };
