import type words from "../../lang/en/npcs.json";
import { stem } from "../engine/core/spelling.ts";
import { iconPath } from "../platform/system.ts";
import { t } from "../platform/text.ts";

type Portrait = keyof (typeof words)["SKILLWRIGHT"]["Portrait"];

/** Each icon's words are in the language file, so that a translation brings its own. */
const PORTRAITS = [
  "wolf-head",
  "sitting-dog",
  "bear-head",
  "rat",
  "snake",
  "spider-alt",
  "scorpion",
  "raven",
  "bat",
  "horse-head",
  "tiger-head",
  "boar",
  "shark-jaws",
  "dragon-head",
  "shambling-zombie",
  "skeleton",
  "ghost",
  "vampire-dracula",
  "goblin-head",
  "orc-head",
  "ogre",
  "daemon-skull",
  "rock-golem",
  "slime",
  "vintage-robot",
  "delivery-drone",
  "sentry-gun",
  "alien-stare",
  "guards",
  "police-officer-head",
  "brodie-helmet",
  "visored-helm",
  "bandit",
  "pirate-captain",
  "spy",
  "ninja-head",
  "archer",
  "wizard-face",
  "witch-face",
  "monk-face",
  "cultist",
  "doctor-face",
  "farmer",
  "king",
  "astronaut-helmet",
  "hoodie",
] as const satisfies Portrait[];

/** The icon for the last word of a name that has one, so that a guard dog is a dog. */
export function portraitFor(name: string): string | undefined {
  const icons = new Map(
    PORTRAITS.flatMap((icon) =>
      t(`Portrait.${icon}`)
        .split(",")
        .map((word) => [stem(word), icon] as const),
    ),
  );
  const icon = name
    .split(/[^\p{L}\p{M}]+/u)
    .map((word) => icons.get(stem(word)))
    .findLast(Boolean);
  return icon && iconPath(icon);
}
