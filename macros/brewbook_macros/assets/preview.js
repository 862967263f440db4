/** @param {HTMLElement} _link */ export function preview(_link) {}
