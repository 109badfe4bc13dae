const { fields } = foundry.data;

class Bird extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      wings: new fields.NumberField({ initial: 2 }),
      song: new fields.HTMLField(),
      nest: new fields.StringField(),
    };
  }
}

class FeatherSheet extends foundry.applications.sheets.ItemSheetV2 {}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels["aviary.bird"] = Bird;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "aviary", FeatherSheet, {
    types: ["aviary.feather"],
  });
  game.modules.get("aviary").api = { followsSystem: "beast" in CONFIG.Actor.dataModels };
});
