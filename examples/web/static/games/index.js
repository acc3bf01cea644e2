// The drawings, by the name that game_settings.py gives.

import * as mythic_quests from "./mythic_quests.js";
import * as penyu_quest from "./penyu_quest.js";
import * as plain from "./plain.js";
import * as quest_kids from "./quest_kids.js";

/** @type {Record<string, import("../types.js").Drawing>} */
const DRAWINGS = { mythic_quests, penyu_quest, quest_kids, plain };

/** @param {{drawing: string}} game */
export const drawingOf = ({ drawing }) => DRAWINGS[drawing];
