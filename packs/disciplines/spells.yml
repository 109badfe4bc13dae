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
      You seem more and more like an old friend. Castings add up, and a target left Susceptible does as you ask, within
      reason.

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
      The target glimpses its own judgement. Each wound makes it worse at fighting you, and brings its morale nearer to
      breaking.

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
