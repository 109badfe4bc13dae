- _id: discSpCharm00000
  name: Charm
  type: disciplinesSpell
  icon: charm
  system:
    key: charm
    source: house
    magic: arcane
    level: 1
    track: cha
    description: >-
      You seem more and more like an old friend. Castings add up, and a target left Susceptible does as you ask,
      within reason.
    range: { near: 10 }

- _id: discSpTangle0000
  name: Tangle
  type: disciplinesSpell
  icon: vine-whip
  system:
    key: tangle
    source: house
    magic: arcane
    level: 1
    track: dex
    description: >-
      Roots and loose cords snatch at the ankles until the target is Knocked Down.
    range: { near: 20, far: 40 }

- _id: discSpSlumber000
  name: Slumber
  type: disciplinesSpell
  icon: night-sleep
  system:
    key: slumber
    source: house
    magic: arcane
    level: 2
    track: str
    description: >-
      The limbs grow heavy and the eyes close. A target left Unconscious is asleep and unharmed.
    range: { near: 20 }

- _id: discSpConfusion0
  name: Confusion
  type: disciplinesSpell
  icon: misdirection
  system:
    key: confusion
    source: house
    magic: arcane
    level: 2
    track: int
    description: >-
      Names, faces and plans slide out of order. A target left Confused cannot tell friend from foe.
    range: { near: 20 }

- _id: discSpFireLance0
  name: Fire Lance
  type: disciplinesSpell
  icon: fireball
  system:
    key: fireLance
    source: house
    magic: arcane
    level: 3
    track: con
    defence: dex
    description: >-
      A shaft of flame leaps from your hand. It can be dodged, so it meets Dexterity Defense, and armour is no help.
    range: { near: 30, far: 60 }

- _id: discSpFeeblemind
  name: Feeblemind
  type: disciplinesSpell
  icon: brain-leak
  system:
    key: feeblemind
    source: house
    magic: arcane
    level: 4
    track: int
    fullEffect: true
    description: >-
      One word empties the mind. A target who fails to resist is Confused at once.
    range: { near: 10 }

- _id: discSpInflictWou
  name: Inflict Wounds
  type: disciplinesSpell
  icon: bleeding-wound
  system:
    key: inflictWounds
    source: house
    magic: divine
    level: 1
    track: con
    description: >-
      Old scars open at your touch.
    range: { near: 2 }

- _id: discSpHolyLight0
  name: Holy Light
  type: disciplinesSpell
  icon: holy-symbol
  system:
    key: holyLight
    source: house
    magic: divine
    level: 0
    track: none
    description: >-
      Your holy symbol shines like a lantern for an hour.

- _id: discSpFear000000
  name: Fear
  type: disciplinesSpell
  icon: terror
  system:
    key: fear
    source: house
    magic: divine
    level: 2
    track: cha
    description: >-
      The target glimpses its own judgement. Each wound makes it worse at fighting you, and brings its morale nearer
      to breaking.
    range: { near: 20 }

- _id: discSpWrath00000
  name: Wrath
  type: disciplinesSpell
  icon: enrage
  system:
    key: wrath
    source: house
    magic: divine
    level: 3
    track: wis
    description: >-
      Every slight the target has ever swallowed comes back up, until it is Enraged.
    range: { near: 20 }

- _id: discSpDeath00000
  name: Death
  type: disciplinesSpell
  icon: grim-reaper
  system:
    key: death
    source: house
    magic: divine
    level: 5
    track: con
    fullEffect: true
    description: >-
      You speak the name of the target, and its heart stops. One who fails to resist is Dying at once.
    range: { near: 10 }

- _id: discSpMockingVer
  name: Mocking Verse
  type: disciplinesSpell
  icon: sing
  system:
    key: mockingVerse
    source: house
    magic: bardic
    level: 1
    track: wis
    cap: 3
    description: >-
      A rhyme that sticks, about something the target hoped nobody had noticed.
    range: { near: 20 }

- _id: discSpLullaby000
  name: Lullaby
  type: disciplinesSpell
  icon: lyre
  system:
    key: lullaby
    source: house
    magic: bardic
    level: 2
    track: str
    defence: cha
    description: >-
      A slow air that sings its hearers to sleep. It is resisted with Charisma Defense.
    range: { near: 10 }

- _id: discSpEnthral000
  name: Enthral
  type: disciplinesSpell
  icon: musical-notes
  system:
    key: enthral
    source: house
    magic: bardic
    level: 3
    track: cha
    description: >-
      The audience forgets everything but the song and the singer.
    range: { near: 10 }

- _id: discSpMendFlesh0
  name: Mend Flesh
  type: disciplinesSpell
  icon: healing
  system:
    key: mendFlesh
    source: house
    magic: divine
    level: 1
    track: none
    description: The edges of a wound remember each other. It heals Constitution wounds.
    actions: [{ affects: targets, harm: { kind: healing, formula: 1d2, type: Constitution }, range: { near: 2 } }]

- _id: discSpRestoratio
  name: Restoration
  type: disciplinesSpell
  icon: heart-plus
  system:
    key: restoration
    source: house
    magic: divine
    level: 4
    track: none
    description: An hour's prayer in a moment. It heals the newest wounds, of any kind.
    actions: [{ affects: targets, harm: { kind: healing, formula: 1d4 + 2 }, range: { near: 2 } }]

- _id: discSpBless00000
  name: Bless
  type: disciplinesSpell
  icon: prayer
  system:
    key: bless
    source: house
    magic: divine
    level: 1
    track: none
    description: For a minute, those you name strike as if they had been forgiven in advance.
    actions:
      - affects: targets
        effect: { key: system.bonuses.attack, amount: 1, length: 10, units: rounds }
        range: { near: 10 }

- _id: discSpSanctuary0
  name: Sanctuary
  type: disciplinesSpell
  icon: holy-symbol
  system:
    key: sanctuary
    source: house
    magic: divine
    level: 2
    track: none
    description: Blades turn aside from someone who is under your god's roof.
    actions:
      - affects: targets
        effect: { key: system.bonuses.defence, amount: 3, length: 3, units: rounds }
        range: { near: 2 }

- _id: discSpCommand000
  name: Command
  type: disciplinesSpell
  icon: imperial-crown
  system:
    key: command
    source: house
    magic: divine
    level: 2
    track: none
    description: One word, and the knees obey before the mind has heard it.
    actions:
      - affects: targets
        effect: { condition: prone, length: 1, units: rounds }
        save: { key: wisDefense, target: 16 }
        range: { near: 10 }

- _id: discSpStoneSkin0
  name: Stone Skin
  type: disciplinesSpell
  icon: stone-block
  system:
    key: stoneSkin
    source: house
    magic: arcane
    level: 2
    track: none
    description: The skin goes grey and takes the edge off any weapon.
    actions:
      - affects: targets
        effect: { key: system.bonuses.reduction, amount: 2, length: 10, units: rounds }
        range: { near: 2 }

- _id: discSpVeil000000
  name: Veil
  type: disciplinesSpell
  icon: invisible
  system:
    key: veil
    source: house
    magic: arcane
    level: 3
    track: none
    description: Light agrees to go round. The GM ends it when its bearer attacks.
    actions:
      - { affects: targets, effect: { condition: invisible, length: 3, units: rounds }, range: { near: 2 } }

- _id: discSpCobwebs000
  name: Cobwebs
  type: disciplinesSpell
  icon: spider-web
  system:
    key: cobwebs
    source: house
    magic: arcane
    level: 2
    track: none
    description: A century of neglect, all at once, and as strong as rope.
    actions:
      - affects: targets
        effect: { condition: restrain, length: 3, units: rounds }
        save: { key: strDefense, target: 16 }
        range: { near: 20 }
        area: { shape: burst, size: 4 }

- _id: discSpDazzle0000
  name: Dazzle
  type: disciplinesSpell
  icon: sunbeams
  system:
    key: dazzle
    source: house
    magic: arcane
    level: 1
    track: none
    description: A fan of noon, for those who do not look away in time.
    actions:
      - affects: targets
        effect: { condition: blind, length: 1, units: rounds }
        save: { key: dexDefense, target: 14 }
        area: { shape: cone, size: 6 }

- _id: discSpMarchingSo
  name: Marching Song
  type: disciplinesSpell
  icon: drum
  system:
    key: marchingSong
    source: house
    magic: bardic
    level: 1
    track: none
    description: Tired legs find the beat. It heals Strength wounds.
    actions: [{ affects: targets, harm: { kind: healing, formula: 1d3, type: Strength }, range: { near: 10 } }]

- _id: discSpTakeHeart0
  name: Take Heart
  type: disciplinesSpell
  icon: musical-notes
  system:
    key: takeHeart
    source: house
    magic: bardic
    level: 1
    track: none
    description: A chorus that everyone knows. It heals Charisma wounds.
    actions: [{ affects: targets, harm: { kind: healing, formula: 1d3, type: Charisma }, range: { near: 10 } }]

- _id: discSpDiscord000
  name: Discord
  type: disciplinesSpell
  icon: sound-waves
  system:
    key: discord
    source: house
    magic: bardic
    level: 3
    track: none
    description: One note, so wrong that the body stops to listen.
    actions:
      - affects: targets
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: chaDefense, target: 15 }
        range: { near: 10 }
