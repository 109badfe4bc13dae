_id: st20Adventure000
name: The Quiet Freighter
icon: spaceship
description: A freighter has stopped answering. Board it, and find out who is flying it now.

pages:
  start:
    name: Before you start
    text: |-
      The freighter _Patient Heron_ has stopped answering, and its owners will pay to have it back.
      [The dock trader](actor:trader) sells what the heroes lack. Show them [the last message](handout:message), and
      go on to [](page:boarding).
  boarding:
    name: Boarding
    text: |-
      Matching the freighter's spin takes `[[/check fighterPilot 15]]`. On a failure the docking deals
      `[[/damage 1d4]]` to all aboard. The kit in the airlock is good for `[[/heal 1d6]]`.

      [Captain Rusk](actor:rusk) and three [raiders](actor:raider) hold [the ship](scene:freighter). It takes
      `[[/check spot 15 secret]]` to see the one behind the cargo.

      Afterwards the heroes find [the strongbox](actor:strongbox), with a [](item:weapons/laserRapier) in it. Draw
      from [](table:salvage) for each locker that they open.

handouts:
  message:
    name: The Heron's last message
    text: "> Taking on four survivors from a lifeboat. They are in remarkably good health. More in an hour."

actors:
  rusk: { from: Mean Mike, name: Captain Rusk, system: { tagline: raider captain } }
  raider: { from: Thug, name: Raider }
  trader:
    name: Dock Trader
    type: shop
    icon: shop
    players: observer
    items: [{ from: weapons/pistol }, { from: armour/kevlar }]
  strongbox:
    name: The Heron's Strongbox
    type: stash
    icon: locked-chest
    items: [{ from: weapons/laserRapier }]

scenes:
  freighter:
    name: The Patient Heron
    theme: starship
    cell: 2 m
    legend:
      R: { token: rusk }
      r: { token: raider }
      h: { token: raider, hidden: true }
      c: { cover: console, light: "#3c8fb0" }
      b: { cover: bed }
      o: { cover: barrel }
      t: { cover: table }
      X: { cover: container, colour: "#3f7f8c" }
      E: { cover: table, prop: nuclear, colour: "#48525e", light: "#8a4a1c" }
      m: { prop: first-aid-kit }
      "!": { ground: hazard }
      L: { wall: lockedDoor }
    map: |-
      ______###+###
      ______#m!!!.#
      _########+#######
      #o....#xx.....X.#####
      #.EE..#.....r.X.#bb..#
      #.EE..#..XX...X.#...t.####
      #,,,,,#....*....###+###..c#
      #,,*,,+,,,,,,,,,+,,*,,L.Rc=
      #,,,,,#..r...xx.###+###..c#
      #.cc..#......xxh#...t.####
      #.....#XXX.*....#bb..#
      #oo...#XXX....oo#####
      _################
