// Emulated time. It stands in for the clock of rp2040js, so that the loop which runs instructions
// needs only one comparison to see that no alarm is due.

export class Alarm {
  nanos = Infinity;
  /** @type {Alarm | null} */
  next = null;

  /**
   * @param {Clock} clock
   * @param {() => void} ring
   */
  constructor(clock, ring) {
    this.clock = clock;
    this.ring = ring;
  }

  get scheduled() {
    return this.nanos !== Infinity;
  }

  /** @param {number} nanos From now. */
  schedule(nanos) {
    this.cancel();
    const { clock } = this;
    this.nanos = clock.nanos + nanos;
    // Alarms for the same time ring in the order in which they were set.
    let before = null;
    let after = clock.first;
    while (after !== null && after.nanos <= this.nanos) {
      before = after;
      after = after.next;
    }
    this.next = after;
    if (before !== null) before.next = this;
    else clock.putFirst(this);
  }

  cancel() {
    if (!this.scheduled) return;
    this.nanos = Infinity;
    let before = this.clock.first;
    if (before === this) return this.clock.putFirst(this.next);
    while (before !== null && before.next !== this) before = before.next;
    if (before !== null) before.next = this.next;
  }
}

export class Clock {
  nanos = 0;
  /** When the next alarm rings. */
  due = Infinity;
  /** @type {Alarm | null} */
  first = null;

  /** @param {() => void} ring */
  createAlarm(ring) {
    return new Alarm(this, ring);
  }

  /** @param {Alarm | null} alarm */
  putFirst(alarm) {
    this.first = alarm;
    this.due = alarm === null ? Infinity : alarm.nanos;
  }

  /**
   * Rings each alarm on the way at its own time.
   * @param {number} nanos
   */
  advanceTo(nanos) {
    for (let alarm = this.first; alarm !== null && alarm.nanos <= nanos; alarm = this.first) {
      this.nanos = alarm.nanos;
      alarm.cancel();
      alarm.ring();
    }
    this.nanos = nanos;
  }
}
