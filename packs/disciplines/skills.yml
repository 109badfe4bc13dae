- _id: discSkConOffense
  name: Constitution Offense
  type: disciplinesSkill
  icon: charging-bull
  system:
    key: conOffense
    source: ruling
    description: >-
      Wear an opponent down with bulk and staying power: a crush, a stranglehold, a drinking match.

- _id: discSkConDefense
  name: Constitution Defense
  type: disciplinesSkill
  icon: heart-armor
  system:
    key: conDefense
    source: author
    description: >-
      Stand and take the blow, or shrug off poison, disease and death magic. It is primary only in heavy armour, with a
      shield or a medium or heavy weapon in hand.

- _id: discSkConUse0000
  name: Constitution Use
  type: disciplinesSkill
  icon: run
  system:
    key: conUse
    source: ruling
    description: >-
      Keep going: a forced march, a held breath, a night on watch in the sleet.

- _id: discSkConState00
  name: Constitution State
  type: disciplinesSkill
  icon: heart-beats
  system:
    key: conState
    source: author
    description: >-
      How many Constitution wounds it takes to leave you **Dying**. Lethal weapons deal them, and each one hinders every
      roll you make.

- _id: discSkStrOffense
  name: Strength Offense
  type: disciplinesSkill
  icon: sword-clash
  system:
    key: strOffense
    source: author
    description: >-
      Attack with a melee weapon or your fists. Note the weapon you are proficient with.

- _id: discSkStrDefense
  name: Strength Defense
  type: disciplinesSkill
  icon: shield-bash
  system:
    key: strDefense
    source: author
    description: >-
      Block, parry and hold your ground. It is primary only in medium or heavy armour with a shield.

- _id: discSkStrUse0000
  name: Strength Use
  type: disciplinesSkill
  icon: weight-lifting-up
  system:
    key: strUse
    source: author
    description: >-
      Swim, climb, leap, haul and break things.

- _id: discSkStrState00
  name: Strength State
  type: disciplinesSkill
  icon: biceps
  system:
    key: strState
    source: author
    description: >-
      How many Strength wounds it takes to leave you **Unconscious**. They come from fists, cudgels and blows that your
      armour stopped.

- _id: discSkIntOffense
  name: Intelligence Offense
  type: disciplinesSkill
  icon: bolt-spell-cast
  system:
    key: intOffense
    source: author
    description: >-
      Drive an arcane spell past its target's defense.

- _id: discSkIntDefense
  name: Intelligence Defense
  type: disciplinesSkill
  icon: psychic-waves
  system:
    key: intDefense
    source: ruling
    description: >-
      See through illusions and keep your thoughts in order under magic that would scatter them.

- _id: discSkIntUse0000
  name: Intelligence Use
  type: disciplinesSkill
  icon: spell-book
  system:
    key: intUse
    source: author
    description: >-
      Cast arcane spells, recall lore, read old scripts and work out puzzles.

- _id: discSkIntState00
  name: Intelligence State
  type: disciplinesSkill
  icon: brain
  system:
    key: intState
    source: author
    description: >-
      How many Intelligence wounds it takes to leave you **Confused**. It is also a wizard's reserve, since each
      strained or failed casting costs one.

- _id: discSkWisOffense
  name: Wisdom Offense
  type: disciplinesSkill
  icon: sunbeams
  system:
    key: wisOffense
    source: author
    description: >-
      Drive a divine spell past its target's defense.

- _id: discSkWisDefense
  name: Wisdom Defense
  type: disciplinesSkill
  icon: meditation
  system:
    key: wisDefense
    source: ruling
    description: >-
      Keep your temper and your judgement against curses, goading and madness.

- _id: discSkWisUse0000
  name: Wisdom Use
  type: disciplinesSkill
  icon: prayer
  system:
    key: wisUse
    source: author
    description: >-
      Cast divine spells, notice what is amiss, read people and find a trail.

- _id: discSkWisState00
  name: Wisdom State
  type: disciplinesSkill
  icon: inner-self
  system:
    key: wisState
    source: author
    description: >-
      How many Wisdom wounds it takes to leave you **Enraged**. It is also a cleric's reserve, since each strained or
      failed casting costs one.

- _id: discSkDexOffense
  name: Dexterity Offense
  type: disciplinesSkill
  icon: high-shot
  system:
    key: dexOffense
    source: author
    description: >-
      Attack with a bow, a sling or anything thrown. Choose one missile weapon to be proficient with.

- _id: discSkDexDefense
  name: Dexterity Defense
  type: disciplinesSkill
  icon: dodging
  system:
    key: dexDefense
    source: author
    description: >-
      Get out of the way of a blade, a blast or a falling roof. It needs no gear, and armour's penalty lowers it.

- _id: discSkDexUse0000
  name: Dexterity Use
  type: disciplinesSkill
  icon: tightrope
  system:
    key: dexUse
    source: ruling
    description: >-
      Sneak, balance, pick locks and palm things. By a house rule it is also your initiative.

- _id: discSkDexState00
  name: Dexterity State
  type: disciplinesSkill
  icon: acrobatic
  system:
    key: dexState
    source: author
    description: >-
      How many Dexterity wounds it takes to leave you **Knocked Down**. Armour's penalty fills part of this track, and
      should not be larger than it.

- _id: discSkChaOffense
  name: Charisma Offense
  type: disciplinesSkill
  icon: public-speaker
  system:
    key: chaOffense
    source: author
    description: >-
      Persuade, bluff or intimidate, dealing Charisma wounds by your margin. It also drives a bardic spell past its
      target's defense.

- _id: discSkChaDefense
  name: Charisma Defense
  type: disciplinesSkill
  icon: stone-bust
  system:
    key: chaDefense
    source: author
    description: >-
      Stay unmoved by charm, threats and good arguments.

- _id: discSkChaUse0000
  name: Charisma Use
  type: disciplinesSkill
  icon: drama-masks
  system:
    key: chaUse
    source: author
    description: >-
      Cast bardic spells, perform, haggle and gather gossip.

- _id: discSkChaState00
  name: Charisma State
  type: disciplinesSkill
  icon: crowned-heart
  system:
    key: chaState
    source: author
    description: >-
      How many Charisma wounds it takes to leave you **Susceptible**. It is also your morale, and a bard's reserve for
      casting.
