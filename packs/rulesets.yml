# The name and colour that each ruleset has in the compendium list and on its icons.
skillTwenty: { name: SkillTwenty, colour: "#1f5f8b" }
simpleTwenty: { name: Simple Twenty, colour: "#2f6b3a" }
disciplines: { name: Disciplines d20, colour: "#5e4391" }
sanctioned: { name: Government Sanctioned, colour: "#8a4b12" }
redux: { name: C2020 Redux, colour: "#9c2456" }
