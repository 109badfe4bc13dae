- _id: st20SkillRangedW
  name: Ranged Weapons
  type: skillTwentySkill
  icon: crosshair
  system:
    key: rangedWeapons
    source: author
    group: combat
    ability: dex
    untrained: penalty
    takesSubskill: true
    suggestions: [Bows, Standard Firearms, Energy Weapons]
    description: |-
      Hitting something at a distance. Each family of weapons is its own subskill, so a crack shot with a rifle is
      still untrained with a bow. The DC is the target's Defence against that weapon.

- _id: st20SkillMeleeWe
  name: Melee Weapons
  type: skillTwentySkill
  icon: crossed-swords
  system:
    key: meleeWeapons
    source: author
    group: combat
    ability: str
    untrained: penalty
    takesSubskill: true
    suggestions: [Daggers, Swords, Energy Weapons]
    description: |-
      Fighting hand to hand with something in the hand. Each family of weapons is its own subskill. The DC is the
      target's Defence against that weapon, and a hit adds your Strength modifier to the damage.

- _id: st20SkillDefence
  name: Defence
  type: skillTwentySkill
  icon: dodging
  system:
    key: defence
    source: author
    group: combat
    ability: dex
    untrained: free
    description: |-
      Ducking, parrying and using cover. You seldom roll it: 10 + this modifier is the DC to hit you, and armour adds
      to that according to the weapon that attacks.

- _id: st20SkillToughne
  name: Toughness
  type: skillTwentySkill
  icon: muscle-up
  system:
    key: toughness
    source: author
    group: combat
    ability: str
    untrained: free
    description: |-
      How much punishment your body takes. Your maximum hit points are 10 + this modifier. Roll it as a Fortitude save
      against poison, sickness, cold and exhaustion.

- _id: st20SkillConcent
  name: Concentration
  type: skillTwentySkill
  icon: meditation
  system:
    key: concentration
    source: author
    group: combat
    ability: wis
    untrained: free
    description: |-
      Keeping your mind on one thing through pain, noise or fear. Roll it as a Will save, and to work whatever magic
      or psychic powers the campaign has.

- _id: st20SkillReactio
  name: Reactions
  type: skillTwentySkill
  icon: sprint
  system:
    key: reactions
    source: author
    group: combat
    ability: dex
    untrained: free
    description: |-
      Moving before you have had time to think. It decides initiative, and is your Reflex save when a floor gives way
      or a grenade lands.

- _id: st20SkillUnarmed
  name: Unarmed Combat
  type: skillTwentySkill
  icon: punch
  system:
    key: unarmedCombat
    source: author
    group: combat
    ability: str
    untrained: penalty
    description: |-
      Punches, kicks and holds, rolled against the target's Defence as with a primitive weapon.

      **House rule.** A hit deals 1d3 + your Strength modifier and is not lethal.

- _id: st20SkillCompute
  name: Computer Use
  type: skillTwentySkill
  icon: laptop
  system:
    key: computerUse
    source: author
    group: tech
    ability: int
    untrained: penalty
    description: |-
      Everyday computing needs no roll. This is for breaking into a system, fooling its security, and digging up files
      that someone wanted buried.

- _id: st20SkillTinker0
  name: Tinker
  type: skillTwentySkill
  icon: spanner
  system:
    key: tinker
    source: author
    group: tech
    ability: int
    untrained: penalty
    description: |-
      One skill for all machinery: coaxing a dead engine to life, rigging a lock, or working out which wire of the
      bomb to cut.

- _id: st20SkillDrive00
  name: Drive
  type: skillTwentySkill
  icon: steering-wheel
  system:
    key: drive
    source: author
    group: tech
    ability: dex
    untrained: penalty
    takesSubskill: true
    suggestions: [Cars, Motorbikes, Trucks, Hovercraft]
    description: |-
      Handling a vehicle in a chase, on bad ground or with a tyre shot out. Each type of vehicle is its own subskill.
      An ordinary journey needs no roll.

- _id: st20SkillSpacesh
  name: Spaceship Operation
  type: skillTwentySkill
  icon: spaceship
  system:
    key: spaceshipOperation
    source: author
    group: tech
    ability: int
    untrained: fails
    takesSubskill: true
    suggestions: [Pilot, Gunner, Navigation, Captain]
    description: |-
      Crewing one station of a large ship. Each role aboard is its own subskill. It takes years to learn, so a check
      with no ranks in that role fails whatever the die shows.

- _id: st20SkillFighter
  name: Fighter Pilot
  type: skillTwentySkill
  icon: starfighter
  system:
    key: fighterPilot
    source: author
    group: tech
    ability: dex
    untrained: penalty
    description: |-
      Throwing a single-seat fighter through a dogfight or a debris field. It rewards quick hands more than study, and
      is no help at the helm of a large ship.

- _id: st20SkillListen0
  name: Listen
  type: skillTwentySkill
  icon: human-ear
  system:
    key: listen
    source: author
    group: perception
    ability: wis
    untrained: free
    description: |-
      Catching a footstep, a whisper behind a door, or the change in an engine's note. It opposes Move Silently.

- _id: st20SkillSpot000
  name: Spot
  type: skillTwentySkill
  icon: semi-closed-eye
  system:
    key: spot
    source: author
    group: perception
    ability: wis
    untrained: free
    description: |-
      Noticing what you were not looking for: a glint on a rooftop, a bulge under a coat, a face seen twice in one
      day. It opposes Hide, Disguise and Sleight of Hand.

- _id: st20SkillSearch0
  name: Search
  type: skillTwentySkill
  icon: magnifying-glass
  system:
    key: search
    source: author
    group: perception
    ability: int
    untrained: free
    description: |-
      Going over a room, a wreck or a body with care, to turn up clues, traps and hidden compartments.

- _id: st20SkillCraft00
  name: Craft
  type: skillTwentySkill
  icon: anvil
  system:
    key: craft
    source: author
    group: career
    ability: int
    untrained: penalty
    takesSubskill: true
    suggestions: [Electronics, Chemicals, Metalwork, Clothing]
    description: |-
      Making things from raw materials, and judging the work of others. Each kind of product is its own subskill.

- _id: st20SkillProfess
  name: Profession
  type: skillTwentySkill
  icon: briefcase
  system:
    key: profession
    source: author
    group: career
    ability: wis
    untrained: penalty
    takesSubskill: true
    suggestions: [Doctor, Merchant, Miner, Soldier]
    description: |-
      Earning a living at a job, and knowing its routines, its jargon and its people. Each job is its own subskill.

- _id: st20SkillPerform
  name: Perform
  type: skillTwentySkill
  icon: drama-masks
  system:
    key: perform
    source: author
    group: career
    ability: cha
    untrained: penalty
    takesSubskill: true
    suggestions: [Acting, Dance, Music, Oratory]
    description: |-
      Holding an audience, whether for pay, for favour or to keep all eyes off the back door. Each art is its own
      subskill.

- _id: st20SkillKnowled
  name: Knowledge
  type: skillTwentySkill
  icon: book-cover
  system:
    key: knowledge
    source: author
    group: career
    ability: int
    untrained: penalty
    takesSubskill: true
    suggestions: [Business, Religion, Science, History]
    description: |-
      Recalling what you have studied and seeing how it bears on the matter in hand. Each field is its own subskill.

- _id: st20SkillBluff00
  name: Bluff
  type: skillTwentySkill
  icon: card-joker
  system:
    key: bluff
    source: author
    group: interaction
    ability: cha
    untrained: penalty
    description: |-
      Making a lie sound true, or looking as though you belong. The DC is usually 10 + the listener's Sense Motive
      modifier, and 5 more if they are already suspicious.

- _id: st20SkillDiploma
  name: Diplomacy
  type: skillTwentySkill
  icon: shaking-hands
  system:
    key: diplomacy
    source: author
    group: interaction
    ability: cha
    untrained: penalty
    description: |-
      Winning people over honestly: striking a bargain, calming a quarrel, or asking the right official in the right
      way.

- _id: st20SkillIntimid
  name: Intimidate
  type: skillTwentySkill
  icon: shouting
  system:
    key: intimidate
    source: author
    group: interaction
    ability: cha
    untrained: penalty
    description: |-
      Getting your way by threat, spoken or not. It works quickly and is remembered for a long time.

- _id: st20SkillSenseMo
  name: Sense Motive
  type: skillTwentySkill
  icon: psychic-waves
  system:
    key: senseMotive
    source: author
    group: interaction
    ability: wis
    untrained: penalty
    description: |-
      Telling when someone is lying, frightened or holding something back. 10 + this modifier is the DC to bluff you.

- _id: st20SkillGatherI
  name: Gather Information
  type: skillTwentySkill
  icon: conversation
  system:
    key: gatherInformation
    source: author
    group: interaction
    ability: cha
    untrained: penalty
    description: |-
      Spending a few hours in bars, markets and docks, and coming back with the rumours and the names.

- _id: st20SkillClimb00
  name: Climb
  type: skillTwentySkill
  icon: mountain-climbing
  system:
    key: climb
    source: author
    group: adventure
    ability: str
    untrained: free
    description: |-
      Getting up or down a wall, a cliff or a lift shaft. A high, smooth wall is DC 25, and proper gear gives +2.

- _id: st20SkillSurviva
  name: Survival
  type: skillTwentySkill
  icon: campfire
  system:
    key: survival
    source: author
    group: adventure
    ability: wis
    untrained: penalty
    description: |-
      Finding water, food and shelter in the wild, keeping your bearings, and following a trail.

- _id: st20SkillTreatIn
  name: Treat Injury
  type: skillTwentySkill
  icon: first-aid-kit
  system:
    key: treatInjury
    source: author
    group: adventure
    ability: wis
    untrained: penalty
    description: |-
      Dressing wounds, nursing the sick and, given the tools, performing the surgery that someone cut down by a lethal
      weapon needs.

- _id: st20SkillJump000
  name: Jump
  type: skillTwentySkill
  icon: jump-across
  system:
    key: jump
    source: author
    group: adventure
    ability: str
    untrained: free
    description: |-
      Clearing a gap, vaulting a barrier, or landing from a height on your feet.

- _id: st20SkillSwim000
  name: Swim
  type: skillTwentySkill
  icon: swimfins
  system:
    key: swim
    source: author
    group: adventure
    ability: str
    untrained: free
    description: |-
      Making headway in rough water, diving deep, or keeping someone else afloat.

- _id: st20SkillBalance
  name: Balance
  type: skillTwentySkill
  icon: tightrope
  system:
    key: balance
    source: author
    group: adventure
    ability: dex
    untrained: penalty
    description: |-
      Staying upright on a ledge, a cable, an icy roof or a pitching deck.

- _id: st20SkillHandleA
  name: Handle Animal
  type: skillTwentySkill
  icon: sitting-dog
  system:
    key: handleAnimal
    source: author
    group: adventure
    ability: cha
    untrained: penalty
    description: |-
      Calming, training, driving and riding beasts, from any world.

- _id: st20SkillDisguis
  name: Disguise
  type: skillTwentySkill
  icon: domino-mask
  system:
    key: disguise
    source: author
    group: underworld
    ability: cha
    untrained: penalty
    description: |-
      Passing for someone else by dress, make-up and bearing. The DC is usually 10 + the onlooker's Spot modifier.

- _id: st20SkillEscapeA
  name: Escape Artist
  type: skillTwentySkill
  icon: breaking-chain
  system:
    key: escapeArtist
    source: author
    group: underworld
    ability: dex
    untrained: penalty
    description: |-
      Slipping out of ropes, cuffs or a wrestler's grip, and squeezing through gaps that look too small.

- _id: st20SkillForgery
  name: Forgery
  type: skillTwentySkill
  icon: quill-ink
  system:
    key: forgery
    source: author
    group: underworld
    ability: int
    untrained: penalty
    description: |-
      Faking passes, permits and signatures, and recognising the fakes of others.

- _id: st20SkillHide000
  name: Hide
  type: skillTwentySkill
  icon: hidden
  system:
    key: hide
    source: author
    group: underworld
    ability: dex
    untrained: penalty
    description: |-
      Keeping out of sight in shadow, cover or a crowd. The DC is usually 10 + the watcher's Spot modifier.

- _id: st20SkillMoveSil
  name: Move Silently
  type: skillTwentySkill
  icon: barefoot
  system:
    key: moveSilently
    source: author
    group: underworld
    ability: dex
    untrained: penalty
    description: |-
      Crossing gravel, old floorboards or a metal gantry unheard. The DC is usually 10 + the guard's Listen modifier.

- _id: st20SkillSleight
  name: Sleight of Hand
  type: skillTwentySkill
  icon: robber-hand
  system:
    key: sleightOfHand
    source: author
    group: underworld
    ability: dex
    untrained: penalty
    description: |-
      Picking a pocket, palming a keycard, or carrying a small weapon through a search.
