- _id: s20SkAppraise000
  name: Appraise
  type: simpleTwentySkill
  icon: big-diamond-ring
  system:
    key: appraise
    source: author
    ability: int
    description: |
      Put a price on something, and tell the real article from a copy.

- _id: s20SkBalance0000
  name: Balance
  type: simpleTwentySkill
  icon: tightrope
  system:
    key: balance
    source: author
    ability: dex
    groups: [agility]
    armourPenalty: true
    description: |
      Keep your feet on a ledge, a beam, ice or the roof of a moving train.

- _id: s20SkBluff000000
  name: Bluff
  type: simpleTwentySkill
  icon: liar
  system:
    key: bluff
    source: author
    ability: cha
    description: |
      Make a lie, a feint or a false air of confidence believed. The listener answers with Sense Motive.

- _id: s20SkClimb000000
  name: Climb
  type: simpleTwentySkill
  icon: mountain-climbing
  system:
    key: climb
    source: author
    ability: str
    groups: [agility]
    armourPenalty: true
    description: |
      Get up, down or across a wall, a cliff or a drainpipe. The fewer the holds, the higher the target number.

- _id: s20SkCraft000000
  name: Craft
  type: simpleTwentySkill
  icon: anvil-impact
  system:
    key: craft
    source: author
    ability: int
    groups: [artistic]
    takesSubskill: true
    suggestions: [Painting, Carpentry, Cooking, Electronics, Mechanics, Writing]
    description: |
      Make and mend things of one kind. Each craft is a skill of its own, with its own points.

- _id: s20SkDiplomacy00
  name: Diplomacy
  type: simpleTwentySkill
  icon: shaking-hands
  system:
    key: diplomacy
    source: author
    ability: cha
    description: |
      Win someone over by honest means: haggle, calm a quarrel or talk your way past a desk.

- _id: s20SkDisableDevi
  name: Disable Device
  type: simpleTwentySkill
  icon: tripwire
  system:
    key: disableDevice
    source: author
    ability: int
    groups: [thief]
    trainedOnly: true
    description: |
      Stop an alarm, a trap, a bomb or an engine from doing its job, or rig it to fail later.

- _id: s20SkDisguise000
  name: Disguise
  type: simpleTwentySkill
  icon: duality-mask
  system:
    key: disguise
    source: author
    ability: cha
    groups: [thief]
    description: |
      Pass for someone else by dress, make-up and manner. Onlookers answer with Spot.

- _id: s20SkEscapeArtis
  name: Escape Artist
  type: simpleTwentySkill
  icon: manacles
  system:
    key: escapeArtist
    source: author
    ability: dex
    groups: [agility]
    armourPenalty: true
    description: |
      Slip out of ropes, handcuffs or a wrestler's hold, or squeeze through a gap that looks too small.

- _id: s20SkForgery0000
  name: Forgery
  type: simpleTwentySkill
  icon: scroll-quill
  system:
    key: forgery
    source: author
    ability: int
    groups: [thief]
    description: |
      Fake a signature, a pass or a whole file, and notice when someone else has.

- _id: s20SkGatherInfor
  name: Gather Information
  type: simpleTwentySkill
  icon: conversation
  system:
    key: gatherInformation
    source: author
    ability: cha
    description: |
      Spend a few hours asking around, and come back with the rumours, the names and the addresses.

- _id: s20SkHandleAnima
  name: Handle Animal
  type: simpleTwentySkill
  icon: sitting-dog
  system:
    key: handleAnimal
    source: author
    ability: cha
    trainedOnly: true
    description: |
      Calm, drive or train an animal, or persuade a guard dog that you belong here.

- _id: s20SkHeal0000000
  name: Heal
  type: simpleTwentySkill
  icon: first-aid-kit
  system:
    key: heal
    source: author
    ability: wis
    description: |
      Give first aid, name an illness or a poison, and nurse a patient. The GM decides what a success restores.

- _id: s20SkHide0000000
  name: Hide
  type: simpleTwentySkill
  icon: hidden
  system:
    key: hide
    source: author
    ability: dex
    groups: [thief]
    armourPenalty: true
    description: |
      Stay out of sight behind cover, in shadow or in a crowd. Watchers answer with Spot.

- _id: s20SkInnuendo000
  name: Innuendo
  type: simpleTwentySkill
  icon: discussion
  system:
    key: innuendo
    source: author
    ability: wis
    trainedOnly: true
    description: |
      Bury a message in harmless talk, or pick out the one that others are passing in front of you.

- _id: s20SkIntimidate0
  name: Intimidate
  type: simpleTwentySkill
  icon: shouting
  system:
    key: intimidate
    source: author
    ability: cha
    description: |
      Get your way by threat or sheer menace. It tends to last only while you are in the room.

- _id: s20SkIntuitDirec
  name: Intuit Direction
  type: simpleTwentySkill
  icon: compass
  system:
    key: intuitDirection
    source: author
    ability: wis
    trainedOnly: true
    description: |
      Know where north lies, and the way back, without a map or a view of the sky.

- _id: s20SkJump0000000
  name: Jump
  type: simpleTwentySkill
  icon: jump-across
  system:
    key: jump
    source: author
    ability: str
    groups: [agility]
    armourPenalty: true
    description: |
      Clear a gap or a fence, or leap for a handhold that is out of reach.

- _id: s20SkKnowledge00
  name: Knowledge
  type: simpleTwentySkill
  icon: book-pile
  system:
    key: knowledge
    source: author
    ability: int
    groups: [knowledge]
    trainedOnly: true
    takesSubskill: true
    suggestions: [Science, History, Law, Medicine, Occult, Technology]
    description: |
      Recall what is known in one field of study. Each field is a skill of its own, with its own points.

- _id: s20SkListen00000
  name: Listen
  type: simpleTwentySkill
  icon: human-ear
  system:
    key: listen
    source: author
    ability: wis
    groups: [sense]
    description: |
      Catch a footstep, a whisper or the talk behind a door. It answers Move Silently.

- _id: s20SkMoveSilentl
  name: Move Silently
  type: simpleTwentySkill
  icon: footsteps
  system:
    key: moveSilently
    source: author
    ability: dex
    groups: [thief]
    armourPenalty: true
    description: |
      Cross gravel or old floorboards without a sound. Those nearby answer with Listen.

- _id: s20SkOpenLock000
  name: Open Lock
  type: simpleTwentySkill
  icon: lockpicks
  system:
    key: openLock
    source: author
    ability: dex
    groups: [thief]
    trainedOnly: true
    description: |
      Open a door, a padlock or a safe without its key. Most locks call for tools.

- _id: s20SkPerform0000
  name: Perform
  type: simpleTwentySkill
  icon: drama-masks
  system:
    key: perform
    source: author
    ability: cha
    groups: [artistic]
    description: |
      Hold an audience with music, acting, dance or a well-told story.

- _id: s20SkPickPocket0
  name: Pick Pocket
  type: simpleTwentySkill
  icon: snatch
  system:
    key: pickPocket
    source: author
    ability: dex
    groups: [thief]
    trainedOnly: true
    armourPenalty: true
    description: |
      Lift a wallet, palm a key or plant something on a passer-by. The victim answers with Spot.

- _id: s20SkProfession0
  name: Profession
  type: simpleTwentySkill
  icon: briefcase
  system:
    key: profession
    source: author
    ability: wis
    groups: [professional]
    trainedOnly: true
    takesSubskill: true
    suggestions: [Engineer, Doctor, Driver, Journalist, Lawyer, Soldier]
    description: |
      Do the daily work of one job, and know its tools, its jargon and its people. Each job is a skill of its own.

- _id: s20SkReadLips000
  name: Read Lips
  type: simpleTwentySkill
  icon: lips
  system:
    key: readLips
    source: author
    ability: int
    groups: [thief]
    trainedOnly: true
    background: tealeaf
    description: |
      Follow a conversation that you can see and cannot hear.

      **Ruling.** The text keeps this skill for rogues, which here means the Tealeaf.

- _id: s20SkRide0000000
  name: Ride
  type: simpleTwentySkill
  icon: horse-head
  system:
    key: ride
    source: author
    ability: dex
    groups: [agility]
    description: |
      Stay on a mount and in charge of it at a gallop, over a jump or under fire.

- _id: s20SkSearch00000
  name: Search
  type: simpleTwentySkill
  icon: magnifying-glass
  system:
    key: search
    source: author
    ability: int
    groups: [sense]
    description: |
      Go over a room, a car or a person with care, and find what was hidden there.

- _id: s20SkSenseMotive
  name: Sense Motive
  type: simpleTwentySkill
  icon: suspicious
  system:
    key: senseMotive
    source: author
    ability: wis
    groups: [sense]
    description: |
      Tell when someone is lying, frightened or holding something back. It answers Bluff.

- _id: s20SkSpot0000000
  name: Spot
  type: simpleTwentySkill
  icon: binoculars
  system:
    key: spot
    source: author
    ability: wis
    groups: [sense]
    description: |
      Notice the tail, the ambush or the bulge under a coat without looking for it. It answers Hide.

- _id: s20SkSurvival000
  name: Survival
  type: simpleTwentySkill
  icon: campfire
  system:
    key: survival
    source: author
    ability: wis
    groups: [survival]
    description: |
      Find food, water and shelter in the wild, read the weather and follow a trail.

- _id: s20SkSwim0000000
  name: Swim
  type: simpleTwentySkill
  icon: swimfins
  system:
    key: swim
    source: author
    ability: str
    groups: [agility]
    description: |
      Make headway in a current or a rough sea, dive, or keep someone else afloat.

- _id: s20SkTumble00000
  name: Tumble
  type: simpleTwentySkill
  icon: acrobatic
  system:
    key: tumble
    source: author
    ability: dex
    groups: [agility]
    trainedOnly: true
    armourPenalty: true
    description: |
      Roll, vault and dive past trouble, and land well from a fall.

- _id: s20SkUseRope0000
  name: Use Rope
  type: simpleTwentySkill
  icon: rope-coil
  system:
    key: useRope
    source: author
    ability: dex
    description: |
      Tie a knot that holds, rig a line, or bind a prisoner, who answers with Escape Artist.
