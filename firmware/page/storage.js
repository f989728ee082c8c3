// What the browser keeps between visits. Some browsers refuse to, and play goes on all the same.

/** @param {string} name */
function loadStored(name) {
  try {
    return localStorage.getItem(`lightboard.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** Returns whether it is kept. @param {string} name @param {string} value */
function store(name, value) {
  try {
    localStorage.setItem(`lightboard.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
