- _id: s20TbNames000000
  key: names
  name: Names
  icon: id-card
  description: Someone whom the heroes have just asked for a name.
  results:
    - Alf Penhallow
    - Bronwen Tasker
    - Colin Achebe
    - Deirdre Voss
    - Eamon Pickering
    - Farida Gale
    - Gordon Slee
    - Hattie Mbeki
    - Ivor Crake
    - Jasminder Holt
    - Keith Zielinski
    - Lorna Quill
    - Morris Tran
    - Nesta Barrowclough
    - Owen Farthing
    - Priya Dunmore
    - Reg Oyelaran
    - Sheila Nankivell
    - Terry Wu
    - Una Thackray

- _id: s20TbPocketsandC
  key: loot
  name: Pockets and Car Boots
  icon: car-key
  description: What turns up in a search.
  results:
    - text: "`[[/r 2d6 * 10]]` in used notes."
      weight: 3
    - A parking ticket from a place where they swore they had never been.
    - Half a sandwich, still warm.
    - item: gear/lockPicks
      text: In a spectacle case.
    - { item: gear/heavyTorch }
    - item: gear/fieldDressing
      text: Stamped with a date in the last century.
    - { item: gear/clipboardAndYellowVest }
    - { item: gear/pepperSpray }
    - item: gear/binoculars
      text: With a list of number plates.
    - item: gear/handcuffs
      text: No key.
    - item: gear/laptop
      text: The password is on a note under the lid.
    - { item: gear/smokeFlare }
    - item: weapons/smallGun
      text: Wrapped in a tea towel.
    - item: gear/handGrenade
      text: In use as a doorstop.
    - A left-luggage key, number 114.
    - A photograph of one of the heroes, taken yesterday.
    - A phone with one number in it. It rings.
    - A gold sovereign, worth 400 and listed as stolen.

- _id: s20TbComplicatio
  key: complications
  name: Complications
  icon: hazard-sign
  description: For a failed check that should not simply stop the story.
  results:
    - "It starts to rain hard: −2 on Climb, Spot and anything with a match."
    - actor: s20AcPoliceConst
      text: Wants to know whose van that is.
    - actor: s20AcGuardDog000
      text: The chain is longer than it looked.
    - The floor is rotten. Make `[[/check reflex 15]]` or take `[[/damage 1d6 falling]]`.
    - Somebody's phone rings, and it is their mother.
    - A coach party arrives.
    - It works, but takes twenty times as long.
    - A neighbour has been at the curtains all along, with a notebook.
    - The tool snaps off in the lock.
    - That was not steam. Make `[[/check fortitude 12]]` or be Poisoned for ten minutes.
    - actor: s20AcPickpocket0
      text: Has just bumped into the hero with the evidence.
    - The only road out is closed for a fun run.
