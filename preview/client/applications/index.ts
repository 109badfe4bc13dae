import { ApplicationV2 } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { DocumentSheetConfig } from "./apps/document-sheet-config.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { SettingsConfig } from "./apps/settings-config.ts";
import * as forms from "./forms.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ActiveEffectConfig } from "./sheets/active-effect-config.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { JournalEntrySheet } from "./sheets/journal-entry-sheet.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import { Compendium } from "./sidebar/compendium.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./sidebar/document-directory.ts";
import { Hotbar } from "./ui/hotbar.ts";
import { Notifications } from "./ui/notifications.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data-extended.ts";
import { TextEditor } from "./ux/text-editor.ts";

export { instances } from "./api/application.ts";

const {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextareaInput,
  createTextInput,
} = forms;

export const api = { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin };
export const apps = { DocumentSheetConfig, FilePicker };
export const fields = {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextareaInput,
  createTextInput,
};
export const handlebars = { getTemplate, loadTemplates, renderTemplate };
export const settings = { SettingsConfig };
export const sheets = { ActiveEffectConfig, ActorSheetV2, ItemSheetV2, journal: { JournalEntrySheet } };
export const sidebar = {
  apps: { Compendium },
  tabs: { ActorDirectory, ChatLog, CombatTracker, CompendiumDirectory, ItemDirectory, JournalDirectory },
};
export const ui = { Hotbar, Notifications };
export const ux = { ContextMenu, DragDrop, FormDataExtended, TextEditor };
