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
      Holds the author's four disciplines for a fighter: hard to hit behind a shield, slow to bleed out and slow to
      lose heart.
    concept: Aldith, late of the border garrison
    purse: 35
    biography:
      She held a ford for a day and a night, and was discharged for doing it without orders. She counts her companions
      at every halt.
  items:
    - { from: skills/strOffense, system: { proficiency: Longsword } }
    - { from: skills/strDefense }
    - { from: skills/conState }
    - { from: skills/chaState }
    - { from: weapons/longsword, system: { equipped: true } }
    - { from: weapons/shortbow, system: { equipped: true } }
    - { from: armour/chainMail, system: { equipped: true } }
    - { from: armour/shield, system: { equipped: true } }
    - { from: gear/whetstone }
    - { from: gear/ropeAndGrapnel }
    - { from: gear/healingDraught }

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
    concept: Corvin, a scholar with no college
    purse: 28
    biography:
      He read the chained books by borrowing the chain. He believes that everything has an explanation, and takes it
      personally when it bites.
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
    - { from: spells/stoneSkin }
    - { from: spells/cobwebs }
    - { from: gear/clearwater }
    - { from: gear/bookOfBeasts }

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
    concept: Sister Maud, a walking preacher
    purse: 20
    biography:
      She has buried enough people who were killed for good reasons. She will talk to anyone, for as long as it takes,
      and carries the mace for when it takes longer.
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
    - { from: spells/mendFlesh }
    - { from: spells/bless }
    - { from: gear/healersSatchel }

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
    concept: Perrin, who is banned from three towns
    purse: 42
    biography:
      His song about the duke's nose is still sung, which is why he travels. He has never won a fight, and seldom
      needed to.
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
    - { from: spells/marchingSong }
    - { from: spells/takeHeart }
    - { from: gear/plumBrandy }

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
      One of the town watch, sent to arrest a witch. His Charisma state is 5, so after three Charisma wounds two from
      a weapon break his morale.
    concept: One of the town watch
    tactics:
      Stands shield to shield with the others, and uses the cudgel unless someone draws blood. Has doubts, if anyone
      cares to raise them.
    purse: 6
  items:
    - { from: skills/strOffense, system: { proficiency: Spear } }
    - { from: skills/strDefense }
    - { from: skills/conState }
    - { from: skills/chaState }
    - { from: weapons/spear, system: { equipped: true } }
    - { from: weapons/cudgel, system: { equipped: true } }
    - { from: armour/chainMail, system: { equipped: true } }
    - { from: armour/shield, system: { equipped: true } }
    - { from: gear/manacles }

- _id: discAcBandit0000
  name: Bandit
  type: disciplinesNpc
  icon: bandit
  system:
    concept: A farmer, until the harvest failed
    tactics: Trips the best-dressed hero and demands a purse. A single Charisma wound and a cut will break him.
    level: 2
    abilities: { str: { value: 1 }, cha: { value: -1 } }
    purse: 4
  items:
    - { from: skills/strOffense }
    - { from: skills/conState }
    - { from: weapons/cudgel, system: { equipped: true } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: armour/leatherArmour, system: { equipped: true } }
    - { from: gear/bolas }

- _id: discAcOutlawArch
  name: Outlaw Archer
  type: disciplinesNpc
  icon: archer
  system:
    concept: A voice from the trees
    tactics: Shoots from cover at whoever wears no armour, and pins down anyone who charges.
    level: 4
    abilities: { dex: { value: 2 }, wis: { value: 1 }, con: { value: 0 } }
    purse: 9
  items:
    - { from: skills/dexOffense }
    - { from: skills/dexDefense }
    - { from: skills/wisUse }
    - { from: weapons/shortbow, system: { equipped: true } }
    - name: Pinning Shot
      type: power
      icon: arrow-scope
      system:
        key: pinningShot
        source: house
        description: Through the cloak and into the tree.
        actions:
          - affects: targets
            roll: attack
            key: dexOffense
            effect: { condition: restrain, length: 1, units: rounds }
            range: { near: 30 }

- _id: discAcRobberKnig
  name: Robber Knight
  type: disciplinesNpc
  icon: black-knight-helm
  system:
    concept: A title, a tower and a toll
    tactics: Challenges the strongest and batters them down. Steel barely touches him, but his mind is open to any spell.
    level: 8
    abilities: { str: { value: 2 }, con: { value: 1 }, int: { value: -1 }, cha: { value: 1 } }
    purse: 120
  items:
    - { from: skills/strOffense }
    - { from: skills/strDefense }
    - { from: skills/conState }
    - { from: skills/strState }
    - { from: weapons/longsword, system: { equipped: true } }
    - { from: armour/plateArmour, system: { equipped: true } }
    - { from: armour/shield, system: { equipped: true } }
    - name: Shield Bash
      type: power
      icon: shield-bash
      system:
        key: shieldBash
        source: house
        description: He has never thought it unchivalrous.
        actions:
          - affects: targets
            roll: attack
            key: strOffense
            harm: { kind: damage, formula: "2", type: Dexterity }
            range: { near: 2 }

- _id: discAcWitchFinde
  name: Witch Finder
  type: disciplinesNpc
  icon: pilgrim-hat
  system:
    concept: Paid by the head
    tactics: Accuses a hero by name, so that fear blunts their sword, and lets the guards close in. Shoots those who run.
    level: 6
    abilities: { wis: { value: 1 }, cha: { value: 2 }, con: { value: 0 } }
    purse: 60
  items:
    - { from: skills/chaOffense }
    - { from: skills/chaState }
    - { from: skills/wisDefense }
    - { from: skills/dexOffense }
    - { from: skills/conState }
    - { from: weapons/crossbow, system: { equipped: true } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: gear/manacles }
    - name: Denounce
      type: power
      icon: pointing
      system:
        key: denounce
        source: house
        description: He knows what you did, or guesses well.
        actions:
          - affects: targets
            harm: { kind: damage, formula: "2", type: Charisma }
            save: { key: chaDefense, target: 16, result: half }
            range: { near: 20 }

- _id: discAcHedgeWitch
  name: Hedge Witch
  type: disciplinesNpc
  icon: witch-face
  system:
    concept: Midwife, bone-setter and suspect
    tactics: Would rather not fight. Webs the doorway, puts the leader to sleep and leaves by the window.
    level: 6
    abilities: { int: { value: 2 }, wis: { value: 1 }, str: { value: -1 } }
    purse: 8
  items:
    - { from: skills/intOffense }
    - { from: skills/intUse }
    - { from: skills/intState }
    - { from: skills/wisUse }
    - { from: weapons/quarterstaff, system: { equipped: true } }
    - { from: spells/slumber }
    - { from: spells/cobwebs }
    - { from: spells/mendFlesh }
    - { from: gear/healingDraught }

- _id: discAcNecromance
  name: Necromancer
  type: disciplinesNpc
  icon: skull-staff
  system:
    concept: Finds the living hard to work with
    tactics: Hardens his skin, stays behind his skeletons and burns whoever gets through. One good blow fells him.
    level: 9
    abilities: { int: { value: 3 }, con: { value: -1 }, cha: { value: -1 } }
    purse: 200
  items:
    - { from: skills/intOffense }
    - { from: skills/intUse }
    - { from: skills/intState }
    - { from: skills/intDefense }
    - { from: skills/dexDefense }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: spells/stoneSkin }
    - { from: spells/fireLance }
    - { from: spells/confusion }

- _id: discAcZealot0000
  name: Zealot
  type: disciplinesNpc
  icon: monk-face
  system:
    concept: Has been promised something
    tactics: Blesses his brothers and charges. Words slide off him, so do not waste them.
    level: 3
    abilities: { str: { value: 1 }, wis: { value: 1 }, int: { value: -1 }, cha: { value: 1 } }
    purse: 1
  items:
    - { from: skills/strOffense }
    - { from: skills/chaDefense }
    - { from: skills/chaState }
    - { from: skills/wisUse }
    - { from: skills/conState }
    - { from: weapons/mace, system: { equipped: true } }
    - { from: spells/bless }

- _id: discAcCutpurse00
  name: Cutpurse
  type: disciplinesNpc
  icon: cloak-dagger
  system:
    concept: Twelve years old, by her own account
    tactics: Throws powder, takes the purse and goes over the roofs. Gives in at once if cornered.
    level: 3
    abilities: { dex: { value: 3 }, str: { value: -1 }, con: { value: -1 } }
    purse: 14
  items:
    - { from: skills/dexUse }
    - { from: skills/dexDefense }
    - { from: skills/dexOffense }
    - { from: weapons/sling, system: { equipped: true } }
    - { from: gear/sneezingPowder, system: { quantity: 2 } }

- _id: discAcBerserker0
  name: Berserker
  type: disciplinesNpc
  icon: barbarian
  system:
    concept: Bites his shield, so has given up carrying one
    tactics: Rages and swings at whoever is nearest. Two Wisdom wounds leave him unable to tell friend from foe.
    level: 6
    abilities: { str: { value: 3 }, con: { value: 2 }, wis: { value: -2 }, int: { value: -1 } }
    purse: 11
  items:
    - { from: skills/strOffense }
    - { from: skills/conState }
    - { from: skills/strState }
    - { from: weapons/greatsword, system: { equipped: true } }
    - name: Rage
      type: power
      icon: enrage
      system:
        key: rage
        source: house
        description: He stops feeling the blows.
        charges: { max: 1, recovers: true }
        actions:
          - affects: self
            effect: { key: system.bonuses.reduction, amount: 2, length: 5, units: rounds }
            cost: { kind: uses }

- _id: discAcCourtier00
  name: Courtier
  type: disciplinesNpc
  icon: fencer
  system:
    concept: Has never needed a sword
    tactics: Fights with words before witnesses. Strikes at the proudest hero, and has a guard within call.
    level: 7
    abilities: { cha: { value: 3 }, int: { value: 1 }, str: { value: -1 } }
    purse: 150
  items:
    - { from: skills/chaOffense }
    - { from: skills/chaDefense }
    - { from: skills/chaState }
    - { from: skills/chaUse }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: gear/courtClothes }
    - name: Cutting Remark
      type: power
      icon: lips
      system:
        key: cuttingRemark
        source: house
        description: It is only later that you think of the answer.
        actions:
          - affects: targets
            harm: { kind: damage, formula: "2", type: Wisdom }
            save: { key: wisDefense, target: 17 }
            range: { near: 10 }

- _id: discAcWolf000000
  name: Wolf
  type: disciplinesNpc
  icon: wolf-head
  system:
    concept: Never just the one
    tactics: One pulls a hero down and the others close in. The pack leaves when two are hurt.
    level: 3
    abilities: { dex: { value: 2 }, str: { value: 1 }, wis: { value: 1 }, int: { value: -3 } }
  items:
    - { from: skills/strOffense }
    - { from: skills/dexDefense }
    - { from: skills/wisUse }
    - name: Bite
      type: disciplinesWeapon
      icon: fangs
      system:
        key: bite
        source: house
        ability: str
        heft: light
        cap: 2
        lethal: true
        equipped: true
        natural: true
        range: { near: 2 }
        description: It goes for the hamstring.
        actions:
          - affects: targets
            name: Pull down
            roll: own
            effect: { condition: prone, length: 1, units: rounds }
            save: { key: strDefense, target: 13 }

- _id: discAcBear000000
  name: Bear
  type: disciplinesNpc
  icon: bear-head
  system:
    concept: Woken early
    tactics: Rears and roars first. It follows nobody who backs away and drops their food.
    level: 6
    abilities: { str: { value: 3 }, con: { value: 3 }, int: { value: -3 } }
  items:
    - { from: skills/strOffense }
    - { from: skills/conState }
    - { from: skills/strState }
    - name: Claws
      type: disciplinesWeapon
      icon: claw-slashes
      system:
        key: claws
        source: house
        ability: str
        heft: light
        cap: 4
        lethal: true
        equipped: true
        natural: true
        range: { near: 2 }
        description: Each paw is the size of a helm.
    - name: Winter Fat
      type: disciplinesArmour
      icon: animal-hide
      system:
        key: winterFat
        source: house
        kind: light
        reduction: 1
        penalty: 0
        equipped: true
        natural: true
        description: A hand deep.
    - name: Roar
      type: power
      icon: shouting
      system:
        key: roar
        source: house
        description: Felt in the ribs.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            harm: { kind: damage, formula: "2", type: Charisma }
            save: { key: chaDefense, target: 15 }
            cost: { kind: uses }
            area: { shape: cone, size: 10 }

- _id: discAcBoar000000
  name: Boar
  type: disciplinesNpc
  icon: boar
  system:
    concept: A barrel of spite
    tactics: Runs straight through the party, turns, and does it again. It does not know when it is dead.
    level: 4
    abilities: { str: { value: 2 }, con: { value: 2 }, int: { value: -3 }, wis: { value: -1 } }
  items:
    - { from: skills/strOffense }
    - { from: skills/conState }
    - name: Tusks
      type: disciplinesWeapon
      icon: boar-tusks
      system:
        key: tusks
        source: house
        ability: str
        heft: light
        cap: 3
        lethal: true
        equipped: true
        natural: true
        range: { near: 2 }
        description: At the height of your thigh.
    - name: Rush
      type: power
      icon: charging-bull
      system:
        key: rush
        source: house
        description: Through the undergrowth and everyone in it.
        actions:
          - affects: targets
            harm: { kind: damage, formula: "2", type: Dexterity }
            save: { key: dexDefense, target: 15 }
            area: { shape: line, size: 10 }

- _id: discAcGiantSpide
  name: Giant Spider
  type: disciplinesNpc
  icon: spider-alt
  system:
    concept: The reason that the path is so quiet
    tactics: Webs one hero from above, bites, and waits for the venom. Flees from fire.
    level: 5
    abilities: { dex: { value: 2 }, int: { value: -3 }, wis: { value: 1 } }
  items:
    - { from: skills/dexOffense }
    - { from: skills/dexDefense }
    - { from: skills/dexUse }
    - name: Fangs
      type: disciplinesWeapon
      icon: fangs
      system:
        key: fangs
        source: house
        ability: dex
        heft: light
        cap: 2
        lethal: true
        equipped: true
        natural: true
        range: { near: 2 }
        description: The venom tires before it kills.
        actions:
          - affects: targets
            name: Venom
            roll: own
            harm: { kind: damage, formula: "2", type: Strength }
            save: { key: conDefense, target: 16 }
    - name: Web
      type: power
      icon: spider-web
      system:
        key: web
        source: house
        description: Wet, at first.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            roll: attack
            key: dexOffense
            effect: { condition: restrain, length: 2, units: rounds }
            cost: { kind: uses }
            range: { near: 10 }

- _id: discAcGoblin0000
  name: Goblin
  type: disciplinesNpc
  icon: goblin-head
  system:
    concept: Small, and keen to be elsewhere
    tactics: Scatters caltrops and slings stones from behind them. Any threat is enough to rout it.
    level: 2
    abilities: { dex: { value: 2 }, str: { value: -1 }, cha: { value: -1 } }
    purse: 2
  items:
    - { from: skills/dexOffense }
    - { from: skills/dexDefense }
    - { from: weapons/sling, system: { equipped: true } }
    - { from: gear/caltrops }

- _id: discAcOgre000000
  name: Ogre
  type: disciplinesNpc
  icon: ogre
  system:
    concept: Hungry, and easily confused
    tactics: Sweeps its tree through everyone in front of it. A riddle or a spell does more than a sword.
    level: 7
    abilities: { str: { value: 4 }, con: { value: 3 }, int: { value: -3 }, wis: { value: -1 }, dex: { value: -2 } }
    purse: 25
  items:
    - { from: skills/strOffense }
    - { from: skills/conState }
    - { from: skills/strState }
    - name: Uprooted Tree
      type: disciplinesWeapon
      icon: wood-club
      system:
        key: uprootedTree
        source: house
        ability: str
        heft: heavy
        cap: 5
        lethal: false
        equipped: true
        natural: true
        range: { near: 4 }
        description: There is still a nest in it.
    - name: Sweep
      type: power
      icon: wind-slap
      system:
        key: sweep
        source: house
        description: Low and slow.
        actions:
          - affects: targets
            harm: { kind: damage, formula: "2", type: Strength }
            save: { key: dexDefense, target: 15 }
            area: { shape: cone, size: 4 }

- _id: discAcSkeleton00
  name: Skeleton
  type: disciplinesNpc
  icon: skeleton
  system:
    concept: Still on duty
    tactics: Holds its post and ignores all talk. Once in a fight it pulls itself together.
    level: 3
    abilities: { str: { value: 1 }, cha: { value: -3 } }
  items:
    - { from: skills/strOffense }
    - { from: skills/dexDefense }
    - { from: skills/chaDefense }
    - { from: skills/chaState }
    - { from: skills/conState }
    - { from: weapons/spear, system: { equipped: true } }
    - { from: armour/shield, system: { equipped: true } }
    - name: Reassemble
      type: power
      icon: crossed-bones
      system:
        key: reassemble
        source: house
        description: The arm walks back by itself.
        charges: { max: 1, recovers: true }
        actions: [{ affects: self, harm: { kind: healing, formula: "2", type: Constitution }, cost: { kind: uses } }]

- _id: discAcBarrowWrai
  name: Barrow Wraith
  type: disciplinesNpc
  icon: ghost
  system:
    concept: A king, who has not been told
    tactics: Drains the will of anyone who holds its treasure, and orders them to kneel. Cannot cross running water.
    level: 8
    abilities: { cha: { value: 3 }, wis: { value: 2 }, con: { value: -1 } }
    purse: 300
  items:
    - { from: skills/dexOffense }
    - { from: skills/dexDefense }
    - { from: skills/chaOffense }
    - { from: skills/chaState }
    - name: Cold Touch
      type: disciplinesWeapon
      icon: frozen-orb
      system:
        key: coldTouch
        source: house
        ability: dex
        heft: light
        cap: 3
        lethal: false
        equipped: true
        natural: true
        range: { near: 2 }
        description: It leaves no mark.
    - name: No Body
      type: disciplinesArmour
      icon: ghost
      system:
        key: noBody
        source: house
        kind: light
        reduction: 3
        penalty: 0
        equipped: true
        natural: true
        description: Steel meets only a chill.
    - name: Weight of Years
      type: power
      icon: sands-of-time
      system:
        key: weightOfYears
        source: house
        description: You remember being buried.
        actions:
          - affects: targets
            harm: { kind: damage, formula: 1d3, type: Charisma }
            save: { key: wisDefense, target: 17 }
            range: { near: 10 }

- _id: discAcMarshLight
  name: Marsh Light
  type: disciplinesNpc
  icon: spark-spirit
  system:
    concept: A lantern, just off the path
    tactics: Muddles a traveller until they follow it into deep water. Goes out if struck once.
    level: 5
    abilities: { int: { value: 2 }, dex: { value: 3 }, con: { value: -2 }, str: { value: -3 } }
  items:
    - { from: skills/dexDefense }
    - { from: skills/dexOffense }
    - { from: skills/intOffense }
    - { from: skills/intUse }
    - { from: skills/intState }
    - name: Spark
      type: disciplinesWeapon
      icon: electric
      system:
        key: spark
        source: house
        ability: dex
        heft: light
        cap: 1
        lethal: true
        equipped: true
        natural: true
        range: { near: 2 }
        description: Like a nettle.
    - { from: spells/confusion }
    - { from: spells/dazzle }

- _id: discAcClaySentin
  name: Clay Sentinel
  type: disciplinesNpc
  icon: rock-golem
  system:
    concept: Given one order, long ago
    tactics: "Blocks one door and never leaves it. Rubbing the word from its brow stops it: Dexterity Use 20."
    level: 8
    abilities: { str: { value: 3 }, con: { value: 4 }, dex: { value: -3 }, int: { value: -3 } }
  items:
    - { from: skills/strOffense }
    - { from: skills/conState }
    - { from: skills/strState }
    - { from: skills/chaDefense }
    - name: Fists
      type: disciplinesWeapon
      icon: fist
      system:
        key: fists
        source: house
        ability: str
        heft: light
        cap: 4
        lethal: false
        equipped: true
        natural: true
        range: { near: 2 }
        description: Like being hit by a wall.
    - name: Fired Clay
      type: disciplinesArmour
      icon: brick-wall
      system:
        key: firedClay
        source: house
        kind: light
        reduction: 3
        penalty: 0
        equipped: true
        natural: true
        description: It rings when struck.
    - name: Stamp
      type: power
      icon: quake-stomp
      system:
        key: stamp
        source: house
        description: The floor jumps.
        actions:
          - affects: targets
            effect: { condition: prone, length: 1, units: rounds }
            save: { key: dexDefense, target: 16 }
            area: { shape: cone, size: 6 }

- _id: discAcYoungDrago
  name: Young Dragon
  type: disciplinesNpc
  icon: dragon-head
  system:
    concept: The size of a barn, and still growing
    tactics:
      Breathes on the thickest knot of heroes, then bites the wizard. It is vain, and can be flattered until it is
      Susceptible.
    level: 12
    abilities: { str: { value: 3 }, con: { value: 3 }, cha: { value: 2 }, int: { value: 1 } }
    purse: 900
  items:
    - { from: skills/strOffense }
    - { from: skills/dexDefense }
    - { from: skills/conState }
    - { from: skills/strState }
    - { from: skills/intDefense }
    - name: Jaws
      type: disciplinesWeapon
      icon: fangs
      system:
        key: jaws
        source: house
        ability: str
        heft: light
        cap: 5
        lethal: true
        equipped: true
        natural: true
        range: { near: 4 }
        description: It is careful of armour, which sticks in the teeth.
    - name: Scales
      type: disciplinesArmour
      icon: dorsal-scales
      system:
        key: scales
        source: house
        kind: light
        reduction: 3
        penalty: 0
        equipped: true
        natural: true
        description: One is missing, under the left wing.
    - name: Fiery Breath
      type: power
      icon: dragon-breath
      system:
        key: fieryBreath
        source: house
        description: It breathes in for a whole round first.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 1d4 + 2, type: fire }
            save: { key: dexDefense, target: 19, result: half }
            cost: { kind: uses }
            area: { shape: cone, size: 12 }
