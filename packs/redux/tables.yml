- _id: rdxTbNames000000
  key: names
  name: Names
  icon: id-card
  description: A name, and what the street calls them.
  results:
    - Abeni "Receipt" Kovac
    - Bao "Tuesday" Lindqvist
    - Carmen "Lowball" Adeyo
    - Dmitri "Soup" Nakada
    - Esi "Patent" Moreau
    - Fenn "Dial Tone" Barros
    - Gita "Overdraft" Malloy
    - Hiro "Nephew" Castellan
    - Ines "Static" Obuya
    - Jun "Warranty" Petrakis
    - Kofi "Half Price" Strand
    - Lupe "Aerial" Voss
    - Marek "Vicar" Tanabe
    - Nia "Small Print" Orlov
    - Omar "Biscuit" Lacey
    - Priya "Last Train" Dunmore
    - Rafe "Umbrella" Sokol
    - Sana "Refund" Whitlock
    - Tomo "Pigeon" Achebe
    - Yara "Nine Volt" Quill

- _id: rdxTbPocketsAndL
  key: loot
  name: Pockets and Lockers
  icon: cardboard-box
  description: What a search turns up.
  results:
    - { text: "`[[/r 2d6 * 10]]` on an unregistered pay chip.", weight: 3 }
    - { text: "A noodle bar's loyalty card, one stamp short.", weight: 2 }
    - { item: gear/clottingFoam, weight: 2 }
    - { item: gear/redline, text: Cut with something blue. }
    - { item: weapons/printedPistol, text: Still warm from the printer. }
    - { item: gear/piercingClip }
    - { item: gear/borrowedIdentity, text: The photograph is of one of the heroes. }
    - { item: gear/mothDrone, text: It is already following someone. }
    - { item: gear/pulseGrenade }
    - { item: gear/owlEyes, text: "In a jar, with a return label." }
    - { item: gear/tutorHeadset, text: Loaded with a course in Law. }
    - A door pass that expires at midnight.
    - A phone with one contact, who is ringing.
    - A paper book, worth 300 to the right person.
    - A packet of tomato seeds with no patent on them.
    - A list of five names. Three are crossed out.

- _id: rdxTbComplicatio
  key: complications
  name: Complications
  icon: hazard-sign
  description: For a natural 1. The check still succeeds or fails as it was rolled, and this happens too.
  results:
    - A camera got a good look at your face.
    - The tool or weapon jams. Clearing it takes a round and `[[/check mechanics 6]]`.
    - It takes twice as long as it should.
    - You leave something behind that has your name on it.
    - "You wrench something: `[[/damage 1d4 direct]]`."
    - A bystander starts a live broadcast.
    - Your subscription to something vital lapses, now.
    - The power fails for the whole block.
    - Someone whom you owe is here, and has seen you.
    - It shakes you. Make `[[/check composure 9]]`, or your next check is Panicked.
    - { actor: rdxAcPatrolDrone, text: It arrives to issue a fine. }
    - { actor: rdxAcContractCop, text: "Two turn up, and ask who is paying." }
