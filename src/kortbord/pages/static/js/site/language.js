/** The choice of language. English pages are at the site's top, and each other language's in a folder. */

import { page } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { site, top } from "./addresses.js";

const AT_THE_TOP = "en";
/** @type {Record<string, string>} */
const ALIASES = { no: "nb", nn: "nb" };

/** Keep this page in the language chosen last, also in another tab or before going Back. */
export function followLanguageChoice() {
  const url = new URL(location.href);
  const asked = known(url.searchParams.get("lang"));
  // If `?lang=` stayed in the history, going Back would choose that language again.
  if (asked && save("language", { code: asked })) {
    url.searchParams.delete("lang");
    history.replaceState(history.state, "", url);
  }
  const follow = () => {
    const wanted = known(load("language", { code: asked }).code) ?? unchosen();
    if (wanted === page.lang) return;
    const folder = wanted === AT_THE_TOP ? "" : `${wanted}/`;
    location.replace(new URL(folder + site.path + location.search, top));
  };
  follow();
  document.addEventListener("visibilitychange", () => document.hidden || follow());
  for (const link of document.querySelectorAll("footer a[lang]")) {
    url.searchParams.set("lang", link.getAttribute("lang") ?? "");
    link.setAttribute("href", url.search);
  }
}

/** A link to a language's folder names the language. Otherwise the browser's own decides. */
function unchosen() {
  if (page.lang !== AT_THE_TOP) return page.lang;
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.map((code) => known(ALIASES[code] ?? code)).find(Boolean) ?? AT_THE_TOP;
}

/** @param {string | null | undefined} code */
function known(code) {
  return page.languages.find(([other]) => other === code)?.[0];
}
