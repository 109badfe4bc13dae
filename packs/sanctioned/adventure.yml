_id: gsAdventure00000
name: Operation Marzipan
icon: spy
description: A list of your service's sources goes on sale at midnight, upstairs from a very good party.

pages:
  start:
    name: Before you start
    text: |-
      One evening for four new agents. The ready ones fit: MAGPIE talks, VIPER gets in, ABACUS reads the machines and
      ANVIL gets everyone out.

      ## What has happened

      A clerk has sold the names of thirty sources to Casimir Orlo, who deals in art and other things. Orlo keeps the
      only copy on a drive in the strongroom over his gallery, and will auction it at midnight. One bidder,
      [Ms Winter](actor:winter), does not mean to pay. The clerk is among the guests, and is having second thoughts.

      ## What it teaches

      - **You roll a pool of d20s.** Each die that reaches the **difficulty** is a success, and a 20 earns another die.
      - **The level is how many successes you need.** A good lock is no harder to reach, but takes more getting right.
      - **Skills have [tags](rules:skill-tags).** The roll dialog asks about gear, hands, light and language.
      - **Families, fortés and synergies add up.** Fortés, synergies and fine gear are tick-boxes in that dialog.

      Select an agent's token and click a roll to make it, or ask the players with the button beside it. Begin at
      [](page:briefing).
  briefing:
    name: 1. The Briefing
    text: |-
      > Control does not look up. "Thirty people trusted us, which was careless of them. Bring me the drive, and the
      > name of whoever sold it. You were never there, so do keep the receipts."

      Show the players [their orders](handout:orders). Each agent has the afternoon for one try, and may spend their own
      allowance at [Stores](actor:stores).

      | Try | A success |
      | --- | --- |
      | `[[/check bureaucracy 12]]` | The building's plans. Describe the top floor, and its fire escape. |
      | `[[/check forgery 12 level 2]]` | Invitations for all. Without a forger's gear, each face takes −4. |
      | `[[/check computerUse 14]]` | The guest list. On it is Edwin Pell, a clerk from the agents' own registry. |
      | `[[/check crime 12]]` | A Ms Winter has hired gunmen for tonight, and a fast car. |

      A critical success also brings one bonus die on a check of that agent's choice tonight. Go on to [](page:party).
  party:
    name: 2. The Private View
    text: |-
      > Two hundred people are standing with their backs to the paintings. By the stairs a string quartet is playing,
      > and a man with a wire in his ear is not listening to it.

      **Getting in.** An invitation will do. So will `[[/check bluff 12]]` at the door, `[[/check disguise 10]]` among
      the caterers, or `[[/check climb 12 level 2]]` up the back, where armour's penalty counts.

      **Working the room.** Give each agent one of these.

      - `[[/check senseMotive 12]]` picks out Pell, who is drinking as if it were work. After
        `[[/check persuade 12 level 2]]` he confesses, and gives half of the strongroom's code.
      - `[[/check sleightOfHand 14]]` lifts Orlo's key card, which opens the stairs.
      - `[[/check eavesdrop 12]]` catches a woman in grey saying "ten to twelve" into her bracelet. She says it in
        German, so ask who speaks that: with no language in common, each face takes −10.

      **The stairs.** With no card, `[[/check sneak 5 level 2]]` passes the [guard](actor:guard). The difficulty is his
      rank bonus of 3 in Notice plus his Wisdom of 2. When a check here brings no successes at all, draw from
      [](table:complications).

      Go on to [](page:strongroom).
  strongroom:
    name: 3. The Strongroom
    text: |-
      Open [the map](scene:gallery), and put the agents on the landing at the bottom left.

      > Up here the party is a murmur in the floor. Crates, dust sheets, and at the far end a steel door that cost more
      > than anything behind it.

      Start the task: `[[/task securitySystems 16; 4 before 3]]{Open the strongroom}`

      It takes Security Systems. With **Another skill**, Lockpicking works the bolts and Computer Use quiets the alarm. Pell's half of the code is
      one success already, so start `[[/task securitySystems 16; 3 before 3]]{Open it with half the code}` instead. If the task fails, the door opens
      with every bell ringing, and two [guards](actor:guard) arrive in the third round of what follows. The drive is in
      [the safe](actor:safe): tick **Open to the players** on its sheet.

      At ten to twelve, [Ms Winter](actor:winter) and two [gunmen](actor:gunman) come in from the fire escape. Their
      tokens are hidden until then. An agent who overheard her, or who makes `[[/check awareness 14]]`, is ready. The
      others are flat-footed until their first turn, and lose their Dodge and Dexterity.

      Each success after the first adds 1 to a hit's damage, and armour takes some off. Remind ANVIL of his stun
      grenades. The four ready agents win about four straight fights in five. For another party, start the combat and
      press **Forecast this fight**. If they lose, Winter takes the drive and leaves them alive, out of professional
      courtesy.

      Go on to [](page:getaway).
  getaway:
    name: 4. The Embankment
    text: |-
      > Wet cobbles, tram lines, and the bridge going up at midnight.

      If the agents have the drive, Orlo's people come after them: `[[/chase drive 14; flee 3 of 6]]{Lose Orlo’s people}`

      If Winter has it, they go after her: `[[/chase drive 14; pursue 3 of 6]]{Catch Ms Winter}`

      The driver rolls Drive. The others **Assist**, with Spot for a gap in the traffic, Handguns for a tyre, or Computer Use for the bridge. On
      the first failure the car meets a flower stall, for `[[/damage 1d4 direct]]` each.

      - **It ends well.** Thirty people go to work tomorrow and never know.
      - **It ends badly.** The drive goes into the river, or over the border. Its cipher will hold for three days,
        which is how long the agents have to bring the sources home.

      ## Afterwards

      **Loot the fallen** in the Actors tab gathers what the fallen carried, and each search is a draw from [](table:loot). Give
      everyone a career level from the party screen, and 2 more primary points if they can name Pell. Control asks what
      they think should be done with him, and writes the answer in their files.

handouts:
  orders:
    name: Orders for MARZIPAN
    text: |-
      ## Most secret: read and return

      | | |
      | --- | --- |
      | **Object** | One drive, grey, holding the names of thirty sources |
      | **Held by** | Casimir Orlo, dealer |
      | **Place** | The Orlo Gallery, top floor |
      | **Time** | Tonight. It will be sold at midnight. |
      | **Dress** | Black tie |

      1. Recover the drive. Do not read it.
      2. Learn who sold it.
      3. The guests include two ministers and a bishop. None of them is to be shot.

      _If you are arrested, the Service will be very surprised to hear of you._

actors:
  winter: { from: Rival Agent, name: Ms Winter, system: { purse: 700 } }
  gunman: { from: Hired Gun, name: Gunman }
  guard: { from: Guard, name: Gallery Guard }
  stores:
    name: Stores
    type: shop
    icon: shop
    players: observer
    system: { purse: 5000 }
    items:
      - { from: gear/fieldDressing, system: { quantity: 6 } }
      - { from: gear/adrenalinePen, system: { quantity: 2 } }
      - { from: gear/stunGrenade, system: { quantity: 2 } }
      - { from: gear/piercingMagazine, system: { quantity: 3 } }
      - { from: gear/stunGun }
      - { from: gear/dartPen }
      - { from: gear/forgersCase }
      - { from: gear/ballisticBriefcase }
      - { from: armour/concealedVest, system: { quantity: 2 } }
  safe:
    name: Orlo's Safe
    type: stash
    icon: locked-chest
    system: { purse: 4000 }
    items:
      - name: The Grey Drive
        type: gear
        icon: usb-key
        system: { key: greyDrive, description: "Thirty names, and a receipt made out to E. Pell." }
      - { from: gear/coverPapers }

scenes:
  gallery:
    name: The Orlo Gallery, Top Floor
    theme: office
    cell: 2 m
    legend:
      W: { token: winter, hidden: true, ground: grating }
      g: { token: gunman, hidden: true, ground: grating }
      f: { ground: grating }
      L: { wall: lockedDoor }
      w: { ground: wood }
      l: { ground: wood, light: "#9c9480" }
      c: { cover: crate, ground: wood }
      B: { cover: table, ground: wood, prop: stone-bust }
      r: { ground: rug }
      S: { cover: console, ground: deck, prop: locked-chest, light: "#3c8fb0" }
      v: { ground: deck }
      P: { ground: deck, prop: mona-lisa }
      s: { ground: tiles, prop: stairs }
    map: |-
      _______#########
      _______#fgWgfff#
      ########==+==#########
      #.xx..#ccwwwwwwc#vvvP#
      #.rr*.#wwwwlwwww#vvvS#
      =.rr..+wwBwwwBwwLvvvv#
      #.....#wwwwwwwww#vvPP#
      ###+###wccwlwwcw######
      #,,,,,#wwwwwwwcw#,,,,#
      #s,*,,+wwBwwwwww+,,*,=
      #s,,,,#cwwwwwccc#xx,,#
      #########==#==########
