/** Where this tab has been led by a draw. It is led only once, so that Back stays where it is. */

/**
 * @param {string} room its code
 * @param {number} number the sitting's
 */
export function wasLedTo(room, number) {
  const key = keyOf(room, number);
  try {
    if (sessionStorage.getItem(key)) return true;
  } catch {}
  return history.state?.ledTo === key;
}

/**
 * The history entry is marked too, for where storage is blocked.
 * @param {string} room its code
 * @param {number} number the sitting's
 * @returns {boolean} whether this is the first time
 */
export function noteLeadTo(room, number) {
  if (wasLedTo(room, number)) return false;
  const key = keyOf(room, number);
  history.replaceState({ ...history.state, ledTo: key }, "");
  try {
    sessionStorage.setItem(key, "true");
  } catch {}
  return true;
}

/**
 * @param {string} room
 * @param {number} number
 */
function keyOf(room, number) {
  return `kortbord.sitting.${room}.${number}`;
}
