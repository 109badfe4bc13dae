_id: st20Adventure000
name: The Quiet Freighter
icon: spaceship
description: A freighter has stopped answering. Catch it, board it, and find out who is flying it now.

pages:
  start:
    name: Before you start
    text: |-
      One evening for four new heroes. The ready ones fit: Kestrel flies, Ione talks and heals, Bram goes through
      doors and Wren opens them.

      ## What has happened

      The freighter _Patient Heron_ picked up a lifeboat. Its passengers were [Captain Rusk](actor:rusk) and his
      raiders, who locked the crew in a cabin and turned the ship toward a buyer. The cargo is a year's vaccine for the
      mining moon of Tarn. The ship's engineer wrecked the reactor's cooling to slow them down, and did it too well.

      ## What it teaches

      - **Everything is a skill.** Roll d20 + the skill and meet the DC. Each advantage is +2, and each hindrance −2.
      - **NPCs seldom roll.** To get past one, roll against 10 + their skill.
      - **Armour depends on the weapon.** It makes you harder to hit, and Kevlar is no help against a laser.
      - **Hit points are few.** Two hits can drop most people, so surprise and cover win fights.

      Select a hero's token and click a roll to make it, or ask the players with the button beside it. Begin at
      [](page:dock).
  dock:
    name: 1. Cinder Dock
    text: |-
      > The shipping agent has not slept. "One freighter, five crew, nine hours silent. Two thousand credits if I get
      > back all six. You can have my own launch, and please do not scratch it."

      Show the players [the last message](handout:message). They have an hour before the launch is fuelled, which is
      time for one try each.

      | Try | A success |
      | --- | --- |
      | `[[/check gatherInformation 15]]` | No ship has lost a lifeboat. A raider called Rusk bought one last week. |
      | `[[/check computerUse 15]]` | The _Heron's_ door codes: +2 on opening anything aboard. |
      | `[[/check search 15]]` | In the dock's sales book: Rusk bought Kevlar and a laser pistol. |
      | `[[/check diplomacy 14]]` | The agent pays 400 now. The DC is 10 + her Sense Motive of +4. |

      Anyone who reads the message closely, or makes `[[/check int 10]]`, sees that its sentences begin with the letters
      H, E, L and P.

      [Mother Okra's stall](actor:trader) is open. She tells anyone who asks what stops what: Kevlar for bullets,
      mirrors for lasers. Then go on to [](page:chase).
  chase:
    name: 2. Through the Shoals
    text: |-
      > The _Heron_ is a spark ahead of you, running without lights into a field of tumbling ice.

      Start the chase: `[[/chase fighterPilot 17; pursue 3 of 6]]{Catch the Heron}`

      The pilot rolls Fighter Pilot. The others **Assist**, with **Another skill** if they like: Spot to call out the ice, Tinker to
      overfeed the engine, or Spaceship Operation (Navigation) to cut a corner. That last skill fails outright for
      anyone without ranks in it. On the first failure a slab hits the launch, and each hero makes
      `[[/check reactions 10]]` or takes `[[/damage 1d4]]`.

      - **They catch it.** They clamp on unnoticed in the clutter.
      - **It gets away.** They find it an hour later, adrift, with the raiders waiting. Nobody can be surprised.

      Go on to [](page:boarding).
  boarding:
    name: 3. Boarding
    text: |-
      Open [the map](scene:freighter), and put the heroes in the airlock at the top. The kit on its wall is good for
      one `[[/heal 1d6]]`.

      > The hold is cold, and stacked with white crates. Somewhere aft an alarm has been ringing for so long that it
      > has gone hoarse.

      Four [raiders](actor:raider) are in the hold, one of them hidden behind the cargo:
      `[[/check spot 15 secret]]` sees him. [Rusk](actor:rusk) comes from the bridge in the second round, with the ship's
      [drone](actor:drone).

      - **Creep in** with `[[/check moveSilently 9]]`, as the raiders' Listen is −1. If half the heroes succeed, they
        have surprise and all go first.
      - **Pose as the buyer** with `[[/check bluff 15]]`. It would be 10, but the buyer is not due yet. It brings Rusk
        out with his pistol holstered.
      - **Use the crates.** A shot across one takes −4, and the roll dialog finds that from the map.

      Point out each hero's Defence against Rusk's laser and against a raider's pistol. The raiders are ordinary, and
      die at 0 hit points. Rusk and the heroes are only Out of Action. Once Rusk is down, `[[/check intimidate 10]]`
      ends the fight.

      The four ready heroes win about five straight fights in six. For another party, start the combat and press
      **Forecast this fight**. If they lose, they wake in the cabin with the crew, and `[[/check tinker 15]]` opens its
      door.

      Go on to [](page:reactor).
  reactor:
    name: 4. The Reactor
    text: |-
      > The alarm stops. A calm voice says that the reactor would like everyone to leave.

      The crew are in the lower cabin. Their engineer has a broken arm, and can only shout advice, which is worth +2
      once someone has seen to her with `[[/check treatInjury 15]]`.

      Start the task: `[[/task tinker 18; 4 before 3]]{Cool the reactor}`

      It takes Tinker. With **Another skill**, Computer Use can talk the safeties round, Climb reaches the top valve, and Toughness holds a scalding lever down.
      Each failure vents steam on whoever rolled, for `[[/damage 1d4 fire]]`.

      - **It holds.** Ship, crew and vaccine reach Tarn, and the agent pays in full.
      - **It does not.** The launch can take the crew and one more load: the vaccine, or the prisoners and
        [Rusk's strongbox](actor:strongbox). Let the players choose.

      ## Afterwards

      To hand over the strongbox, tick **Open to the players** on its sheet. **Loot the fallen** in the Actors tab gathers what the raiders carried,
      and each locker holds a draw from [](table:salvage). Anyone who was put Out of Action by a lethal weapon needs
      surgery, for which Tarn's doctors charge nothing.

      Award 1 XP each from the party screen, or 2 if the vaccine arrived. Rusk's buyer is still waiting, aboard one of
      these [](table:ships).

handouts:
  message:
    name: The Heron's last message
    text: |-
      **From** _Patient Heron_, bound for Tarn

      **To** the agent, Cinder Dock

      > Have taken on five survivors from a lifeboat.
      >
      > Everyone is in remarkably good health.
      >
      > Leaving the usual lane to save fuel.
      >
      > Please give my love to my wife.

      _Pencilled underneath:_ The captain is not married.

actors:
  rusk:
    name: Captain Rusk
    type: skillTwentyNpc
    icon: pirate-captain
    system:
      tier: important
      abilities: { str: { score: 12 }, dex: { score: 13 }, int: { score: 10 }, wis: { score: 8 }, cha: { score: 11 } }
      concept: Raider captain
      tactics: Shoots from a doorway at whoever wears no mirrors. Throws his grenade if three heroes bunch up.
      purse: 180
    items:
      - { from: skills/rangedWeapons, system: { subskill: Energy Weapons, ranks: 6 } }
      - { from: skills/defence, system: { ranks: 6 } }
      - { from: skills/toughness, system: { ranks: 6 } }
      - { from: weapons/laserPistol, system: { equipped: true } }
      - { from: armour/kevlar, system: { equipped: true } }
      - { from: gear/stunGrenade }
  raider: { from: Void Pirate, name: Raider }
  drone: { from: Security Drone, name: The Heron's Drone }
  trader:
    name: Mother Okra's Stall
    type: shop
    icon: shop
    players: observer
    system: { purse: 800 }
    items:
      - { from: gear/traumaPatch, system: { quantity: 4 } }
      - { from: gear/stunGrenade, system: { quantity: 2 } }
      - { from: gear/smokeCanister, system: { quantity: 2 } }
      - { from: gear/combatStimulant, system: { quantity: 2 } }
      - { from: gear/hollowPointClip, system: { quantity: 3 } }
      - { from: gear/hullMicrophone }
      - { from: armour/kevlar }
      - { from: armour/reflectiveArmour }
  strongbox:
    name: Rusk's Strongbox
    type: stash
    icon: locked-chest
    system: { purse: 600 }
    items: [{ from: gear/deflectorBelt }, { from: gear/forgersPress }, { from: gear/breachingCharge }]

scenes:
  freighter:
    name: The Patient Heron
    theme: starship
    cell: 2 m
    legend:
      R: { token: rusk }
      d: { token: drone }
      r: { token: raider }
      h: { token: raider, hidden: true }
      c: { cover: console, light: "#3c8fb0" }
      b: { cover: bed }
      o: { cover: barrel }
      t: { cover: table }
      X: { cover: container, colour: "#c9d6dc" }
      E: { cover: table, prop: nuclear, colour: "#48525e", light: "#8a4a1c" }
      m: { prop: first-aid-kit }
      "!": { ground: hazard }
      L: { wall: lockedDoor }
    map: |-
      ______###+###
      ______#m!!!.#
      _########+#######
      #o....#xx.....X.#####
      #.EE..#.......X.#bb..#
      #.EE..#..XX.r.X.#...t.####
      #,,,,,#....*....###+###.dc#
      #,,*,,+,,,,,,,,,+,,*,,+.Rc=
      #,,,,,#..r...xx.###L###..c#
      #.cc..#....r.xxh#...t.####
      #.....#XXX.*....#bb..#
      #oo...#XXX....oo#####
      _################
