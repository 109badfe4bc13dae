_id: s20Adventure0000
name: Low Tide at Gannet Quay
icon: lighthouse
description: A museum's curator has vanished with its one good exhibit. Both will leave on the night tide.

pages:
  start:
    name: Before you start
    text: |-
      One evening for four new characters, in a seaside town out of season. Any four of the ready ones will do,
      though only Sergeant Rook is much use in a fight. They are all friends of Miriam Sayle, who keeps the town museum.

      ## What has happened

      Miriam found that the museum's bronze bell is packed with uncut diamonds, hidden there in a war and forgotten. She
      told one trustee, [Desmond Crake](actor:crake), who has debts and a boat. Last night his men took the bell, and
      Miriam with it. They sail at high water, at eleven.

      ## What it teaches

      - **One roll.** A d20 and a modifier, against 10 for an ordinary task, 15 for an average one and 20 for a hard one.
      - **Time beats luck.** With time to spare, take 10. With a long time, take 20.
      - **A background is a spotlight.** Each scene has a job for the Arty, the Boffin, the Jock and the Tealeaf.
      - **Armour soaks damage.** A knife barely scratches work clothes, and a gun goes through anything.

      Select a character's token and click a roll to make it, or ask the players with the button beside it. Begin at
      [](page:museum).
  museum:
    name: 1. The Museum
    text: |-
      > It is six in the evening, and Miriam has not come to the pub quiz. The museum's back door is open. Where the
      > bell of the _Merganser_ stood there is a clean circle in the dust, and her glasses.

      Tell the players that they have five hours. Taking 10 costs ten minutes, and taking 20 costs an hour.

      | Try | A success |
      | --- | --- |
      | `[[/check search 15]]` | [Her note](handout:note), pushed inside the visitors' book. |
      | `[[/check disableDevice 15]]` | The alarm was switched off with a trustee's code. |
      | `[[/check appraise 20]]` | The grit on the plinth is pitch, and one crumb of it is a diamond. |
      | `[[/check openLock 20]]` | Her desk holds the trustees' accounts. Crake has borrowed the roof fund. |
      | `[[/check gatherInformation 15]]` | A fish van left at midnight, low on its springs. Fame counts here. |

      Any two of these point to Crake. [The chandler's](actor:shop) is open until eight. When they go to look for him,
      go on to [](page:chase).
  chase:
    name: 2. The Steps
    text: |-
      > A lad in a fish-van jacket sees you, drops his chips, and runs. Gannet Quay is built on a cliff, and he takes the
      > steps four at a time.

      Start the chase: `[[/chase jump 12; pursue 3 of 6]]{Catch the lad}`

      Whoever leads rolls Jump, or **Another skill**: Climb over the net lofts, Balance along the sea wall, or Tumble under
      the washing. The others **Assist**, with Spot to see which way he went or Bluff to shout "Stop, police". The armour
      check penalty counts, so this is a good time to take the plates off. After the first failure, the leader makes
      `[[/check reflex 12]]` or goes down the steps for `[[/damage 1d4 falling]]`.

      - **They catch him.** [Kevin](actor:kevin) is seventeen. `[[/check intimidate 10]]` or `[[/check diplomacy 10]]` gets
        it all: the old ice house, how many there are, the dog, and the hatch on the seaward side.
      - **He gets away.** His wet footprints lead to the ice house, and they are expected. Nobody there can be surprised.

      Go on to [](page:iceHouse).
  iceHouse:
    name: 3. The Ice House
    text: |-
      Open [the map](scene:iceHouse), and put the characters on the road at the bottom.

      > The tide is sliding up the slipway. There is a light behind the shutters, and somebody is swearing at a winch.

      Two [smugglers](actor:smuggler) are loading the boat while [Crake](actor:crake) checks his watch. His
      [minder](actor:minder) stands out of sight behind the crates: `[[/check spot 15 secret]]`. A [dog](actor:dog) lies by
      the door. Miriam is locked in the cold room.

      - **The dog** stays quiet for `[[/check handleAnimal 15]]`, and sausages add 4.
      - **The side door** opens to `[[/check openLock 15]]`. If half the party then makes `[[/check moveSilently 12]]`,
        they have surprise.
      - **The front door** opens to anyone with a clipboard and `[[/check bluff 17]]`.

      The minder's armour takes 3 off every hit, which is what Focused Hit is for. The smugglers give up once Crake is
      down, and he offers a third of the diamonds before that.

      With Sergeant Rook among them, four ready characters win about seven straight fights in ten, and eight if the dog
      stays quiet. Surprise and Edwin's explosive come on top of that. Without Rook, leave out the minder and a smuggler.
      For any other party, press **Forecast this fight** on the encounter screen. If they lose, they wake in the cold room with Miriam, and `[[/check str 15]]` shifts the drain cover.

      Go on to [](page:tide).
  tide:
    name: 4. The Tide
    text: |-
      > The winch lets go. The bell rolls down the slipway, through the cold room's wall and into the pit, and the sea
      > follows it in. Miriam is under the shelving, and says that she does not wish to make a fuss.

      Start the task: `[[/task str 13; 4 before 3]]{Get Miriam and the bell out}`

      Strength lifts the shelves. Use Rope rigs the winch, Swim clears the drain, and Disable Device shuts the sluice. There
      is no time to take 10. On each failure, whoever rolled makes `[[/check fortitude 12]]` or takes
      `[[/damage 1d3 drowning]]`.

      - **They manage it.** Miriam and the bell both come out. `[[/check heal 15]]` is good for `[[/heal 1d6]]` on anyone.
      - **They do not.** They get her out, and the bell goes to sea. It can be heard on still nights.

      [Crake's bag](actor:bag) is in the boat: tick **Open to the players** on its sheet. Roll on [](table:loot) for each smuggler's pockets. Award everyone 3 skill
      points from the party screen. The diamonds have an owner, who reads the papers.

handouts:
  note:
    name: Miriam's note
    text: |-
      _In the visitors' book, under yesterday's date:_

      **Name:** M. Sayle

      **Comments:** The bell weighs 61 kilos. The foundry's book says 54. It has never rung properly, and now I know why.
      Have told D., who was very interested and is coming round tonight with some men to help lift it. It occurs to me
      that I did not ask him to.

      **Would you visit again?** I do hope so.

actors:
  crake: { from: Crime Boss, name: Desmond Crake }
  minder: { from: Mercenary, name: Crake's Minder }
  smuggler: { from: Smuggler }
  dog: { from: Guard Dog }
  kevin: { from: Pickpocket, name: Kevin }
  shop:
    name: Pascoe's Chandlery
    type: shop
    icon: anchor
    players: observer
    system: { purse: 400 }
    items:
      - { from: gear/heavyTorch, system: { quantity: 3 } }
      - { from: gear/crowbar }
      - { from: gear/firstAidKit, system: { quantity: 2 } }
      - { from: gear/smokeFlare, system: { quantity: 4 } }
      - { from: gear/cargoNet }
      - { from: gear/climbingKit }
      - { from: gear/wetsuitAndFins }
      - { from: gear/clipboardAndYellowVest }
      - { from: gear/sausages, system: { quantity: 2 } }
      - { from: armour/heavyWorkClothes, system: { quantity: 2 } }
  bag:
    name: Crake's Bag
    type: stash
    icon: briefcase
    system: { purse: 2400 }
    items:
      - { from: gear/laptop }
      - { from: gear/nightGlasses }

scenes:
  iceHouse:
    name: The ice house
    theme: city
    cell: 2 m
    legend:
      C: { token: crake, ground: wood }
      M: { token: minder, hidden: true, ground: wood }
      S: { token: smuggler, ground: wood }
      D: { token: dog, ground: wood }
      w: { ground: wood }
      i: { ground: tiles }
      r: { ground: road }
      k: { cover: crate, ground: wood }
      b: { cover: barrel, ground: wood }
      t: { cover: table, ground: wood }
      v: { cover: car, ground: road, colour: "#d8d8d0" }
      B: { prop: ringing-bell, ground: wood, colour: "#b8863b" }
      O: { prop: speed-boat, ground: water }
      l: { light: "#e8c070", ground: wood }
      L: { wall: lockedDoor }
    map: |-
      ~~~~~~~~~~~~~~~~~~
      ~~~~~~~O~~~~~~~~~~
      .#####~~~#######..
      .#bww~~~~ww#iii#..
      .#wwSwwBwSw#iii#..
      .#kkwwlwwCwLiii#..
      .#kMwwwwwww#####..
      .Lwwwkkwwwwttwb#..
      .#wwwkwwwwwwwlw=..
      .#bwwwwwwwDwwkk#..
      .###=###++######..
      ..................
      rrrvvrrrrrrrrrrrrr
      rrrrrrrrrrrrrrrrrr
