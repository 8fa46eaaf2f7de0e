import { CONWAY } from "./rule.js";

const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

const NAMED_RULES = new Map([
  ["life", CONWAY],
  ["conway", CONWAY],
  ["conwayslife", CONWAY],
  ["highlife", "B36/S23"],
  ["seeds", "B2/S"],
  ["daynight", "B3678/S34678"],
  ["dayandnight", "B3678/S34678"],
  ["maze", "B3/S12345"],
  ["mazectric", "B3/S1234"],
  ["2x2", "B36/S125"],
  ["34life", "B34/S34"],
  ["coral", "B3/S45678"],
  ["diamoeba", "B35678/S5678"],
  ["morley", "B368/S245"],
  ["replicator", "B1357/S1357"],
  ["justfriends", "B2-a/S12"],
  ["tlife", "B3/S2-i34q"],
  ["lifewithoutdeath", "B3/S012345678"],
  ["briansbrain", "/2/3"],
  ["starwars", "345/2/4"],
  ["frogs", "12/34/3"],
  ["fireworks", "2/13/21"],
  ["bloomerang", "234/34678/24"],
  ["lava", "12345/45678/8"],
  ["boscosrule", BOSCO],
  ["bosco", BOSCO],
  ["bugs", BOSCO],
  ["bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"],
  ["globe", "R8,C0,M0,S163..223,B74..252,NM"],
  ["majority", "R4,C0,M1,S41..81,B41..81,NM"],
  ["waffle", "R7,C0,M1,S100..200,B75..170,NM"],
]);

/** The rule that has a name, given in lower case without spaces. */
export const ruleNamed = (name: string) => NAMED_RULES.get(name.replace(/[-_&'’]/g, ""));
