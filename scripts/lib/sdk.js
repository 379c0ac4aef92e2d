import { fail } from "./run.js";

/**
 * Stops with a list of all that is missing. An SDK is too large to install unasked, and has a
 * licence that its user must accept.
 * @param {string} job
 * @param {[present: unknown, advice: string][]} needs
 */
export function requireAll(job, needs) {
  const missing = needs.filter(([present]) => !present).map(([, advice]) => `\n  - ${advice}`);
  if (missing.length > 0) fail(`${job} needs what this computer lacks:${missing.join("")}`);
}
