_id: discAdventure000
name: The Well at Harrow Cross
icon: well
description: A village has sickened, and the watch is riding out to arrest its healer. Ride with them, and talk fast.

pages:
  start:
    name: Before you start
    text: |-
      One evening for the four ready heroes, or any four of level 5.

      ## What has happened

      The well at Harrow Cross has turned bad. [Master Orrin](actor:orrin), a witch finder, blames
      [Old Bettany](actor:bettany), and is paid if she hangs. He fouled the well himself, with a dead sheep, as he has in
      two other villages. Bettany found the sheep's bell, and he knows that she has it.

      ## What it teaches

      - **Everything is an attack.** A sword, a spell and an argument all roll an offense against a defense, and the margin
        becomes wounds.
      - **Wounds spill downward.** A Constitution wound hinders every roll, and a Charisma wound only Charisma.
      - **Words win fights.** A guard who has doubts hits badly, and gives up at the first cut.
      - **Magic costs.** A strained spell works, and wounds its caster.

      Select a hero's token and click a roll to make it, or ask the players with the button beside it. Begin at
      [](page:village).
  village:
    name: 1. Harrow Cross
    text: |-
      > Half the doors have a rag tied to the latch. A thin man in a good hat is nailing a paper to the well, and three of
      > the watch are saddling up and not looking at anybody.

      Show the players [the warrant](handout:warrant). The watch rides at noon, which leaves time for one try each.

      | Try | A success |
      | --- | --- |
      | `[[/check wisUse 15]]` | The sick all drew water on the same two days. It is bad meat, and no curse. |
      | `[[/check strUse 15]]` | Down the well is a dead sheep, with a stone tied to it and its bell cut off. |
      | `[[/check intUse 15]]` | The warrant is dated the day before anyone fell ill. |
      | `[[/check chaUse 15]]` | Each of the watch owes Bettany something: a child, a leg, a mother. |

      Whoever goes down the well makes `[[/check conDefense 15]]` or takes `[[/damage 1 Strength]]`. Each fact that they find is
      +1 on all their rolls in the next scene. [The pedlar](actor:pedlar) is packing up, but will still sell. Go on to
      [](page:ride).
  ride:
    name: 2. The Ride
    text: |-
      > It is three miles to Bettany's cottage. Orrin rides ahead. The watch let you fall in beside them, and seem glad
      > of it.

      There is time for three tries with Charisma Offense: `[[/task chaOffense 17; 5 points in 3]]{Talk the watch round}`

      The DC is high because Orrin is within earshot. Each point is a Charisma wound to all three guards, and five is their
      Charisma state. One hero speaks at a time, and the others may **Assist** with any discipline that they can make a case for.

      - **Five points.** They are Susceptible. At the cottage they ground their spears, and Orrin has only his own men.
      - **Fewer.** They do their duty, badly. Before the fight, deal each of them as many Charisma wounds as there were
        points, with `[[/damage 1 Charisma]]` for each. They attack at that penalty, and their morale breaks when those and their
        other wounds come to five.

      Go on to [](page:cottage).
  cottage:
    name: 3. The Cottage
    text: |-
      Open [the map](scene:cottage), and put the heroes on the track at the left.

      > Bettany is in her doorway, with a sheep's bell in her hand. Orrin sees it, and tells his men that there will be
      > no need for a trial.

      [Orrin](actor:orrin) has a [zealot](actor:zealot) with him. His
      [archer](actor:archer) has been in the trees since dawn: `[[/check wisUse 17 secret]]`. If the [guards](actor:guard) were not won over, bring in one of them each round,
      from the second on.

      - Orrin **denounces** the fighter, to show what Charisma wounds do to a sword arm.
      - The zealot cannot be argued with, but Slumber works well on him.
      - A strained casting puts a wound on its caster's own row of the card. Apply it.
      - Bettany bars her door, and mends anyone who falls near it.

      Without the guards, the four ready heroes win about nine straight fights in ten with weapons alone, and more with
      spells. With all three guards and no doubts among them, they should run. For another party, press **Forecast this fight** on the encounter screen. If they lose, they share Bettany's cart, and
      `[[/check dexUse 15]]` slips the manacles. Go on to [](page:cure).
  cure:
    name: 4. The Cure
    text: |-
      > "Well," says Bettany. "That is the easy part done. There are nineteen sick, and I have two hands."

      Give everyone a short rest from the party screen, and then start the night's work:
      `[[/task wisUse 17; 4 before 3]]{Nurse the village through the night}`

      Wisdom Use nurses, Intelligence Use brews, Strength Use hauls clean water and Charisma Use keeps the families calm.
      Each failure is `[[/damage 1 Strength]]` of weariness for whoever rolled, which hinders their next roll. Bettany's broth is
      good for one `[[/heal 2 Strength]]` each.

      - **They manage it.** All nineteen see the morning, and the village never lets the heroes pay for a drink.
      - **They do not.** Two die, and there are people who still say that there is no smoke without fire.

      [Orrin's saddlebags](actor:bags) hold his fees and a list of villages, with three crossed off: tick **Open to the players** on their sheet. Roll twice on
      [](table:loot) for the rest. Award everyone a feat.

handouts:
  warrant:
    name: The warrant
    text: |-
      **To the watch of Harrow Cross.**

      Whereas the well of this place is cursed, and nineteen lie sick of it; and whereas the woman Bettany lives alone,
      keeps a goat, and has been seen to know things:

      You are to bring her to be examined by me, and afterwards hanged. The parish will pay forty in silver, and for the
      rope.

      _Given on the third day of the month, before the sickness of the fourth, by_ Orrin, Finder.

actors:
  orrin: { from: Witch Finder, name: Master Orrin }
  bettany: { from: Hedge Witch, name: Old Bettany, prototypeToken: { disposition: 1 } }
  zealot: { from: Zealot }
  archer: { from: Outlaw Archer, name: Orrin's Archer }
  guard: { from: Guard }
  pedlar:
    name: The Pedlar's Cart
    type: shop
    icon: old-wagon
    players: observer
    system: { purse: 60, markUp: 10 }
    items:
      - { from: gear/healingDraught }
      - { from: gear/smellingSalts, system: { quantity: 2 } }
      - { from: gear/plumBrandy, system: { quantity: 3 } }
      - { from: gear/bitterroot, system: { quantity: 4 } }
      - { from: gear/sneezingPowder, system: { quantity: 2 } }
      - { from: gear/smokeEgg }
      - { from: gear/bolas }
      - { from: gear/ropeAndGrapnel }
      - { from: gear/shutteredLantern }
  bags:
    name: Orrin's Saddlebags
    type: stash
    icon: swap-bag
    system: { purse: 120 }
    items:
      - { from: gear/holyWater, system: { quantity: 2 } }
      - { from: gear/ringOfTheQuietHeart }

scenes:
  cottage:
    name: Bettany's cottage
    theme: outdoors
    cell: 2 m
    legend:
      O: { token: orrin, ground: dirt }
      Z: { token: zealot }
      A: { token: archer, hidden: true }
      B: { token: bettany, ground: wood }
      d: { ground: dirt }
      w: { ground: wood }
      T: { cover: tree }
      h: { cover: bush }
      r: { cover: rock }
      t: { cover: table, ground: wood }
      e: { cover: bed, ground: wood }
      f: { prop: cauldron, light: "#e89040", ground: stone }
      g: { prop: goat }
    map: |-
      TT.T..T.AT....T.TT
      T....T...T.......T
      ..r........###=##.
      .......Z...#wwwe#.
      ....h......=wtwe#.
      ddd....dddd+Bwww#.
      ddddddddOdd#wwwf#.
      ...ddd.....######.
      ............h.g.h.
      .T..r.......hhhhh.
      ~~~....T.........T
      ~~~~~~....~~~..T.T
      TT.~~~~~~~~~~~~~~~
