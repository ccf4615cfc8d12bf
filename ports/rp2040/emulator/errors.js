// The ways in which a run can go wrong.

/** A failed run, such as a file that cannot be read. The exit status is 1. */
export class Failure extends Error {}

/** The firmware did something that would go wrong on a real board. */
export class Fault extends Failure {}

/** A wrong command line. The exit status is 2. */
export class UsageFailure extends Failure {}

/** @param {number} value */
export const hex = (value, digits = 8) => `0x${(value >>> 0).toString(16).padStart(digits, "0")}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
