import type { GivenRow } from "./columns.ts";

/** The first that fits counts, so that a Shotgun is no handgun and a Throwing Knife no blade. */
const WORDS = {
  explosive: /grenade(?! launcher)|bomb|dynamite|explosive|molotov/,
  thrown: /\bthrow(?:n|ing)|javelin|shuriken|\bdarts?\b|boomerang|\bbolas?\b/,
  bow: /(?:\b|cross|long|short)bows?\b|\bsling|blowgun|non.?firearm/,
  automatic: /machine ?(?:gun|pistol)|\b[slh]mg\b|assault rifle|minigun|\buzi\b/,
  longarm: /rifle|shotgun|carbine|musket|sniper|launcher|flame ?thrower|cannon|\d ?(?:ga|gauge)\b/,
  handgun: /pistol|revolver|guns?\b|firearm|blaster|magnum|derringer|\d ?mm\b|\bcal\b|\(\.\d\d|\b[57]\.[56]\d\b/,
  blade: /sword|knife|knives|dagger|blade|axes?\b|hatchet|katana|machete|rapier|sab(?:re|er)|spear|bayonet|halberd/,
  club: /club|baton|mace\b|hammer|staff|cudgel|\bbats?\b|flail|\bstick|crowbar|nunchaku/,
  unarmed: /\bfists?\b|unarmed|punch|\bkick|knuckle/,
} as const;

export type WeaponKind = keyof typeof WORDS;

const KINDS = Object.keys(WORDS) as WeaponKind[];
const GUNS: readonly WeaponKind[] = ["automatic", "longarm", "handgun"];
const HAND_TO_HAND: readonly WeaponKind[] = ["blade", "club", "unarmed"];

function kindIn(text = ""): WeaponKind | undefined {
  return KINDS.find((kind) => WORDS[kind].test(text.toLowerCase()));
}

/** What a row's name says that a weapon is, or else its other cells, such as a calibre beside its damage. */
export function weaponKind({ name, cells }: GivenRow): WeaponKind | undefined {
  const others = Object.entries(cells).filter(([field]) => !["name", "key", "description"].includes(field));
  return kindIn(name) ?? kindIn(others.map(([, text]) => text).join(" "));
}

export function isGun(row: GivenRow): boolean {
  return GUNS.some((kind) => kind === weaponKind(row));
}

/** Undefined when the row does not tell. */
export function isRanged(row: GivenRow): boolean | undefined {
  const kind = weaponKind(row);
  return kind && !HAND_TO_HAND.includes(kind);
}

/** A column's word for a melee or for a ranged weapon, if the row tells which it is. */
export function reachOf<Word>(row: GivenRow, melee: Word, ranged: Word): Word | undefined {
  if (!weaponKind(row)) return undefined;
  return isRanged(row) ? ranged : melee;
}

/** The types of weapon that tables give, for a column whose word for them all is `ranged`. */
export function rangedTypes(ranged: string): Record<string, string> {
  const words = ["ranged", "range", "missile", "thrown", "firearm", "firearm ranged", "non-firearm ranged"];
  return Object.fromEntries(words.map((word) => [word, ranged]));
}
