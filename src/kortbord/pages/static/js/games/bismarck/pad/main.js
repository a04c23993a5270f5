/** Bismarck's score pad: the form for a new pad, or an existing pad. */

import "../../../common/main.js";
import { byId } from "../../../lib/dom.js";
import { page } from "../../../lib/page.js";
import { showNewPad } from "./new-pad.js";
import { showPad } from "./sheet.js";

if (page.id) showPad(byId("pad"), page.id);
else showNewPad(byId("pad"));
