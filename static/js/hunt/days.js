// Dates, written as 2026-03-01, and the turn of the day.

import { refresh } from "../store.js";

const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 1000;

const dateOf = (ms) => new Date(ms).toISOString().slice(0, 10);

/** The player's own date, on which Contexto and Play turn over. */
export const today = () => dateOf(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** Semantle turns over at one moment for everyone. */
export const todayInUtc = () => dateOf(Date.now());

export const addDays = (date, days) => dateOf(Date.parse(date) + days * DAY_MS);

export const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY_MS;

/** "Sun, Mar 1", or as `parts` says. */
export const dayName = (date, parts = { weekday: "short", month: "short", day: "numeric" }) =>
  new Date(date).toLocaleDateString("en", { ...parts, timeZone: "UTC" });

// A timer set for midnight would oversleep with the device.
let seen = today() + todayInUtc();
setInterval(() => {
  if (seen === today() + todayInUtc()) return;
  seen = today() + todayInUtc();
  refresh();
}, LOOK_EVERY_MS);
