- _id: discAcFighter000
  name: Fighter
  type: disciplinesCharacter
  icon: visored-helm
  system:
    level: 5
    abilities:
      con: { value: 1 }
      str: { value: 2, primary: 1 }
      int: { value: -1 }
      dex: { secondary: 1 }
    notes: >-
      Holds the author's four disciplines for a fighter: hard to hit behind a shield, slow to bleed out and slow to lose
      heart.
  items:
    - { from: skills/strOffense, system: { proficiency: Longsword } }
    - { from: skills/strDefense }
    - { from: skills/conState }
    - { from: skills/chaState }
    - { from: weapons/longsword, system: { equipped: true } }
    - { from: weapons/shortbow, system: { equipped: true } }
    - { from: armour/chainMail, system: { equipped: true } }
    - { from: armour/shield, system: { equipped: true } }

- _id: discAcWizard0000
  name: Wizard
  type: disciplinesCharacter
  icon: wizard-face
  system:
    level: 5
    abilities:
      con: { secondary: 1 }
      str: { value: -1 }
      int: { value: 2, primary: 1 }
      dex: { value: 1 }
    notes: >-
      Holds the author's four disciplines for a wizard: deep reserves for arcane magic, and quick feet in place of
      armour.
  items:
    - { from: skills/intOffense }
    - { from: skills/intUse }
    - { from: skills/intState }
    - { from: skills/dexDefense }
    - { from: weapons/quarterstaff, system: { equipped: true } }
    - { from: spells/charm }
    - { from: spells/tangle }
    - { from: spells/slumber }
    - { from: spells/confusion }
    - { from: spells/fireLance }
    - { from: spells/feeblemind }

- _id: discAcCleric0000
  name: Cleric
  type: disciplinesCharacter
  icon: nun-face
  system:
    level: 5
    abilities:
      con: { secondary: 1 }
      wis: { value: 1 }
      cha: { value: 1, primary: 1 }
    notes: >-
      A preacher who would sooner talk the town guard out of a witch hunt than fight them. She wears no armour, which
      would hinder her Charisma.
  items:
    - { from: skills/wisOffense }
    - { from: skills/wisUse }
    - { from: skills/wisState }
    - { from: skills/chaOffense }
    - { from: weapons/mace, system: { equipped: true } }
    - { from: spells/holyLight }
    - { from: spells/inflictWounds }
    - { from: spells/fear }
    - { from: spells/wrath }
    - { from: spells/death }

- _id: discAcBard000000
  name: Bard
  type: disciplinesCharacter
  icon: lyre
  system:
    level: 5
    abilities:
      con: { secondary: 1 }
      wis: { value: -1 }
      dex: { value: 1 }
      cha: { value: 2, primary: 1 }
    notes: >-
      Wins with songs and talk. Both draw on Charisma, so a run of bad castings leaves the bard easy to sway.
  items:
    - { from: skills/chaOffense }
    - { from: skills/chaUse }
    - { from: skills/chaState }
    - { from: skills/dexDefense }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: weapons/sling, system: { equipped: true } }
    - { from: spells/mockingVerse }
    - { from: spells/lullaby }
    - { from: spells/enthral }

- _id: discAcGuard00000
  name: Guard
  type: disciplinesNpc
  icon: guards
  system:
    level: 4
    abilities:
      con: { value: 1 }
      str: { value: 1, secondary: 1 }
      cha: { primary: 1 }
    notes: >-
      One of the town watch, sent to arrest a witch. His Charisma state is 5, so after three Charisma wounds two from a
      weapon break his morale.
  items:
    - { from: skills/strOffense, system: { proficiency: Spear } }
    - { from: skills/strDefense }
    - { from: skills/conState }
    - { from: skills/chaState }
    - { from: weapons/spear, system: { equipped: true } }
    - { from: weapons/cudgel, system: { equipped: true } }
    - { from: armour/chainMail, system: { equipped: true } }
    - { from: armour/shield, system: { equipped: true } }
