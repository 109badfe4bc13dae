- _id: st20TableNames00
  key: names
  name: Names
  icon: id-card
  description: Someone whom the heroes have just asked for a name.
  results:
    - Adaeze Korrin
    - Basil Oon
    - Cato Merriweather-Nine
    - Dessa Halloran
    - Emeric Tull
    - Farah Okonde
    - Gideon Sprake
    - Hesper Lund
    - Idris Vantongeren
    - Jory Two-Moons
    - Kamala Drey
    - Lucan Pell
    - Mirit Sandoval
    - Noor Achterberg
    - Osric Yuen
    - Pilar Stroud
    - Quill Abara
    - Renko Dace
    - Sunniva Marl
    - Teodor Ashgrove

- _id: st20TableShips00
  key: ships
  name: Ships
  icon: spaceship
  description: The ship in the next berth.
  results:
    - _Second Opinion_, a hospital ship that takes payment first
    - _Widow's Portion_, an ore hauler with new guns
    - _Fair Warning_, a customs cutter
    - _Long Way Round_, a tramp freighter three years overdue
    - _Candle for Anselm_, full of pilgrims
    - _Nothing to Declare_, which has never been searched
    - _Marigold_, a farm with engines
    - _Prior Claim_, a salvage tug that arrives before the accident
    - _Honest Mistake_, a racing yacht under its fourth name
    - _Lantern Bearer_, a survey ship, back with half its crew

- _id: st20TableSalvage
  key: salvage
  name: Salvage
  icon: cardboard-box
  description: What a locker, a wreck or a pocket holds.
  results:
    - { text: Ration bars in a flavour that was withdrawn for good reason., weight: 2 }
    - A child's drawing of this ship, with one room too many.
    - { item: weapons/dagger, text: It has been used to tally forty days on the door. }
    - { text: "`[[/r 3d6 * 10]]` credits, in a sock.", weight: 2 }
    - { item: gear/traumaPatch, weight: 2 }
    - { item: gear/stunGrenade, text: Labelled "air freshener". }
    - { item: gear/powerCells }
    - { item: gear/magneticBoots, text: Still stuck to the ceiling. }
    - { item: gear/combatStimulant, text: A year out of date. }
    - { item: gear/handScanner, text: Its last scan is of something with too many ribs. }
    - A pawn ticket for one navigator, redeemable until the end of the month.
    - A real lemon, worth 100 credits to any ship's cook.
    - The deed to a small moon, very nearly genuine.
    - { item: armour/kevlar, text: With one neat hole in the back. }
    - { item: weapons/laserPistol, text: Engraved "For next time". }
    - { item: gear/deflectorBelt, text: "Switched off, which explains its owner." }
    - { item: gear/alienLens, text: In use as a paperweight. }

- _id: st20TableComplic
  key: complications
  name: Complications
  icon: hazard-sign
  description: For a failed check that should not simply stop the story, or a scene that is going too well.
  results:
    - The gravity fails. Everyone makes `[[/check balance 15]]` or is Prone.
    - "The lights go out: −2 on anything that needs eyes."
    - |-
      A pipe bursts. Whoever is nearest makes `[[/check reactions 15]]` or takes `[[/damage 1d6 fire]]`.
    - A pressure door starts to close between the heroes.
    - It works, but the tool that did it is ruined.
    - A slow leak begins to whistle. Finding it takes `[[/check listen 15]]`.
    - { actor: st20NpPortGuard0, text: "Two arrive, with a form to fill in." }
    - { actor: st20NpDuctRat000, text: The noise brings six out of the vents. }
    - Someone has recorded the whole thing, and names a price.
    - A bystander knows one of the heroes by another name.
    - The computer helpfully announces where everyone is.
    - { actor: st20NpBountyHunt, text: Has been waiting for the heroes to be busy. }
