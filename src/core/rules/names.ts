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
  ["amoeba", "B357/S1358"],
  ["anneal", "B4678/S35678"],
  ["assimilation", "B345/S4567"],
  ["coagulations", "B378/S235678"],
  ["drylife", "B37/S23"],
  ["eightlife", "B3/S238"],
  ["flock", "B3/S12"],
  ["fredkin", "B1357/S02468"],
  ["gnarl", "B1/S1"],
  ["honeylife", "B38/S238"],
  ["longlife", "B345/S5"],
  ["move", "B368/S245"],
  ["pedestrianlife", "B38/S23"],
  ["serviettes", "B234/S"],
  ["stains", "B3678/S235678"],
  ["vote", "B5678/S45678"],
  ["walledcities", "B45678/S2345"],
  ["glidelife", "B34ek5ak/S2-c34z"],
  ["leaplife", "B2n3/S23-q"],
  ["justfriends", "B2-a/S12"],
  ["tlife", "B3/S2-i34q"],
  ["lifewithoutdeath", "B3/S012345678"],
  ["briansbrain", "/2/3"],
  ["starwars", "345/2/4"],
  ["faders", "2/2/25"],
  ["frogs", "12/34/3"],
  ["fireworks", "2/13/21"],
  ["bloomerang", "234/34678/24"],
  ["lava", "12345/45678/8"],
  ["immigration", "Immigration"],
  ["quadlife", "QuadLife"],
  ["boscosrule", BOSCO],
  ["bosco", BOSCO],
  ["bugs", BOSCO],
  ["bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"],
  ["globe", "R8,C0,M0,S163..223,B74..252,NM"],
  ["majority", "R4,C0,M1,S41..81,B41..81,NM"],
  ["waffle", "R7,C0,M1,S100..200,B75..170,NM"],
]);

/**
 * Punctuation between words is ignored. Punctuation at either end is not, because "Conway--" is a
 * different rule from "Conway".
 */
const IGNORED_SIGNS = /(?<=[a-z\d])[-_&]+(?=[a-z\d])/g;

/** Returns the rule string for a name. The name must have no spaces, and may be in any case. */
export const ruleNamed = (name: string) =>
  NAMED_RULES.get(name.toLowerCase().replace(/['’]/g, "").replace(IGNORED_SIGNS, ""));
