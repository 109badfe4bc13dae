- _id: gsPrIntruder0000
  name: Intruder
  type: sanctionedProfession
  icon: hoodie
  system:
    key: intruder
    source: author
    attribute: dex
    skills: [acrobatics, stealth, technology, climb, handguns, search]
    description:
      Gets in, gets what was wanted and gets out. The name is the author's; the key attribute and the skills are
      house rules.

- _id: gsPrEnforcer0000
  name: Enforcer
  type: sanctionedProfession
  icon: brass-knuckles
  system:
    key: enforcer
    source: house
    attribute: str
    skills: [athletics, closeCombat, firearms, dodge, drive, intimidate]
    description: Is sent when the quiet way has failed.

- _id: gsPrHandler00000
  name: Handler
  type: sanctionedProfession
  icon: shaking-hands
  system:
    key: handler
    source: house
    attribute: cha
    skills: [influence, perception, bureaucracy, crime, disguise, handguns]
    description: Finds people who know things, and keeps them talking.

- _id: gsPrAnalyst00000
  name: Analyst
  type: sanctionedProfession
  icon: files
  system:
    key: analyst
    source: house
    attribute: int
    skills: [perception, technology, tradecraft, persuade, pilot]
    description: Sees the pattern first, from the van or from the archive.
