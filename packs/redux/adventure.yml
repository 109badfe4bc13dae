_id: rdxAdventure0000
name: Cold Storage
icon: heart-organ
description: A clinic's last heart has been repossessed, and its patient has until dawn. Steal it back.

pages:
  start:
    name: Before you start
    text: |-
      One evening for four new characters. The ready ones fit: Lazlo talks and drives, Mina opens things, Juno stands
      in front and Patch operates.

      ## What has happened

      The people of Laundry Street clubbed together to buy a heart for Auntie Bel, who has fed most of them. It was
      paid for in full. Then the maker was sold, and the new owner, Evergreen Vital, cancelled every old contract. Its
      agent [Mr Tallis](actor:tallis) took the heart off the operating table, and it ships out at four in the morning.

      ## What it teaches

      - **You roll a d10 and add a skill.** A 10 explodes, and a 1 brings a Complication even on a success. Draw one
        from [](table:complications).
      - **You choose how to try.** Each scene calls for another [mode](rules:performance-modes), and the roll dialog
        shows their odds side by side.
      - **Who you are counts.** Passion, Reputation and equipment are tick-boxes in that dialog.
      - **You learn by doing.** A success in a crisis can be claimed as experience, on its card.

      Select a character's token and click a roll to make it, or ask the players with the button beside it. Begin at
      [](page:market).
  market:
    name: 1. Laundry Street
    text: |-
      > Rain, steam, and forty neighbours who will not go home. Behind the dryers a borrowed pump is doing Auntie Bel's
      > living for her. Someone hands you the paper that the man left.

      Show the players [the notice](handout:notice). The neighbours offer all that they have left, which is 400.

      There is no hurry yet, so this is the place for **Routine**, which takes the skill as the total with no roll, and
      **Careful**, which adds 3. Someone without the skill can try **Defaulting** to a Stat.

      | Try | A success |
      | --- | --- |
      | `[[/check streetLore 9]]` | Lot numbers that start with 9 go to the cold store on Pier Road. |
      | `[[/check hacking 12]]` | The same, and the night's roster: one agent, two hired toughs and a dog. |
      | `[[/check law 9]]` | The small print: Evergreen has no claim to a heart that is inside someone. |
      | `[[/check persuade 9]]` | A driver lends her Evergreen overalls, for +2 on talking past the gate. Reputation counts. |

      If nobody finds the address, a neighbour's child followed the van. [The night market](actor:market) is open. Go on
      to [](page:store).
  store:
    name: 2. The Cold Store
    text: |-
      Open [the map](scene:store), and put the characters in the road at the bottom.

      > A windowless shed, humming. Over the door a green sign says EVERGREEN: BECAUSE LIFE GOES ON.

      Two [toughs](actor:tough) lounge in the loading bay. [Tallis](actor:tallis) is in the office, and a
      [steel hound](actor:hound) lies folded among the racks, where `[[/check observe 12 secret]]` picks it out.

      - **The front.** `[[/check deceive 9]]` passes for the four o'clock collection, until Tallis checks.
      - **The side door**, in the alley: `[[/check lockpicking 9]]`, then `[[/check sneak 9]]` for surprise.
      - **The hound** sleeps through everything after `[[/check hacking 15]]`.
      - **The freezer** opens to Tallis's thumb, or to `[[/check electronics 9]]`. The heart is in
        [its cabinet](actor:freezer): tick **Open to the players** on its sheet.

      In a fight, a shot's target number comes from its range, and the roll dialog measures that. Twice the target
      number is a Cool success and doubles the damage, so guns at Close range are deadly. Someone who is hit for the
      first time makes `[[/check composure 9]]`, or their next check is **Panicked**.

      The toughs leave when Tallis falls. The four ready characters win about four straight fights in five. For
      another party, start the combat and press **Forecast this fight**. If they lose, Tallis has them dumped in the
      alley, and they can still rob the van.

      Go on to [](page:chase).
  chase:
    name: 3. Pier Road
    text: |-
      > The box on your knees has a green light and a number that counts down. In the mirror, headlights swing out of
      > a side street.

      Evergreen's recovery car is behind them: `[[/chase drive 12; flee 3 of 6]]{Shake off Evergreen}`

      The driver rolls Drive, and cannot be Careful. The others **Assist**, with **Another skill** if they like: Hacking for
      the traffic lights, Street Lore for a short cut, or Firearms for a tyre. On a Complication the car hits something,
      and everyone in it takes `[[/damage 1d4 direct]]`.

      - **They get away.** The operation can begin in peace.
      - **They are caught** at the clinic door by an [enforcer](actor:enforcer), who looks at the forty neighbours.
        `[[/check intimidate 9]]` or `[[/check persuade 12]]` sends him off to ask for instructions. Otherwise someone
        must hold the door while the surgeon works.

      Go on to [](page:operation).
  operation:
    name: 4. Before Dawn
    text: |-
      > "If it goes wrong," says Auntie Bel, "the soup is on the back ring, and it needs salt."

      Start the operation: `[[/task surgery 12; 3 before 3]]{Give Auntie Bel her heart}`

      This is the moment for **Inspired**, and for a Passion. Show the surgeon the odds beside those of Careful. The
      others assist with First Aid, with Electronics to keep the pump going, or with Hacking to cut the heart off from
      its maker.

      - **It goes well.** She wakes at noon and asks who has been at the soup. By its own small print, Evergreen has
        lost.
      - **It does not.** She lives, on the pump, and the heart needs a part that only Evergreen makes. That is the next
        job.

      ## Afterwards

      Have each player claim [experience](rules:practical-experience) on the card of their best roll. The stakes were
      Major in the cold store and the chase, and Critical on the table. Approve the claims, and press **End the
      scenario** on the party screen. Then give everyone two weeks of **Study** while they lie low.

      **Loot the fallen** in the Actors tab gathers what the fallen carried, and each locker holds a draw from [](table:loot).

handouts:
  notice:
    name: Notice of Recovery
    text: |-
      ## Evergreen Vital

      _Because life goes on._

      Dear **Valued Former Customer**,

      Following an exciting change of ownership, your purchase has become a trial. That trial has now ended.

      | Recovered | Lot | To keep it, pay |
      | --- | --- | --- |
      | Heart, adult, unused | 9-4471 | 48,000 by 04:00 |

      How did we do today? Your agent was **Mr Tallis**.

      _Clause 31. Title passes to the wearer on installation, however that comes about._

actors:
  tallis: { from: Company Enforcer, name: Mr Tallis, system: { concept: Recovery agent, purse: 350 } }
  enforcer: { from: Company Enforcer, name: Evergreen Enforcer }
  tough: { from: Street Tough, name: Hired Tough }
  hound: { from: Steel Hound }
  market:
    name: The Night Market
    type: shop
    icon: shop
    players: observer
    system: { purse: 1000 }
    items:
      - { from: gear/clottingFoam, system: { quantity: 4 } }
      - { from: gear/flashGrenade, system: { quantity: 2 } }
      - { from: gear/piercingClip, system: { quantity: 3 } }
      - { from: gear/flatwater, system: { quantity: 3 } }
      - { from: gear/pulseGrenade }
      - { from: gear/laserSight }
      - { from: gear/dazzleHood }
      - { from: gear/toolRoll }
      - { from: armour/ballisticVest }
  freezer:
    name: Freezer Cabinet
    type: stash
    icon: locked-chest
    items:
      - name: Lot 9-4471
        type: gear
        icon: heart-organ
        system: { key: heart, weight: 4, description: A heart in a cold box. The battery is good until dawn. }
      - { from: gear/calmValve }
      - { from: gear/owlEyes }

scenes:
  store:
    name: The Cold Store
    theme: neon
    cell: 2 m
    legend:
      T: { token: tallis, ground: carpet }
      t: { token: tough }
      H: { token: hound, hidden: true }
      L: { wall: lockedDoor }
      X: { cover: container, colour: "#3f8c6c" }
      F: { cover: console, ground: snow, prop: heart-organ, light: "#3c8fb0" }
      i: { ground: snow }
      d: { cover: desk, ground: carpet }
      o: { ground: carpet }
      O: { ground: carpet, light: "#9c9480" }
      g: { light: "#4fd08a" }
      b: { cover: barrel }
      V: { cover: car, ground: road, colour: "#3f8c6c" }
      C: { cover: car, ground: road, colour: "#d9b13b" }
      "-": { ground: laneAcross }
      "!": { ground: hazard }
    map: |-
      ######################
      ##b.#iiFii#....#ooddo#
      ##..#iiiii#.XX.#oOoTo#
      ##..###L###.XX.=ooooo#
      ##..#.........H###+###
      ##..L..g..XXX....g...#
      ##..#.XX...........xx#
      ##*.#.XX..t..g.......#
      ##..#b......xx..t...b#
      ##.b#bb..!!!!!.....bb#
      ##..######+++#########
      ....*......g......*...
      ,,,,,,,,,,,,,,VVV,,,,,
      ----------------------
      ,,CC,,,,,,,,,,,,,,,,,,
