/** The date and the time, as `2027-03-14` and `13:05`, on the shop's own clock. */
export function shopClock(moment: Date, timeZone: string): { date: string; time: string } {
  // Swedish writes both in the ISO way.
  const written = moment.toLocaleString('sv-SE', { timeZone });
  return { date: written.slice(0, 10), time: written.slice(11, 16) };
}
