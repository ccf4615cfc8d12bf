// The RP2040 of rp2040js, with what that leaves out: the flash cache and the time that it costs,
// faults for bad accesses, and sleep as the real core has it.
import { RP2040 } from "rp2040js";
import { Fault, hex } from "../errors.js";
import { Cache } from "./cache.js";
import { Clock } from "./clock.js";
import { correct } from "./corrections.js";
import { FLASH_START } from "./flash.js";
import { Pwm } from "./pwm.js";
import { RandomBits } from "./random_bits.js";
import { Resets } from "./resets.js";
import { ROM_BYTES, Rom } from "./rom.js";
import { Ssi } from "./ssi.js";
import { Uart } from "./uart.js";
import { Watchdog } from "./watchdog.js";

/** @import { Flash } from "./flash.js" */
/** @import { Profile } from "../profile.js" */

export const RAM_START = 0x20000000;
export const RAM_BYTES = 264 * 1024;
/** The flash shows four times over, and only the first of these windows is cached. */
const FLASH_WINDOW = 0x1000000;
const UART0_IRQ = 20;
const SP = 13;
const PC = 15;
const WFE = 0xbf20;

export class Chip extends RP2040 {
  /** Cycles in which the core was awake, those spent waiting for the flash included. */
  awakeCycles = 0;
  codeMisses = 0;
  dataMisses = 0;
  unalignedAccesses = 0;
  lowestStack = RAM_START + RAM_BYTES;
  /** Cycles of waiting that have not been added to the time yet. */
  owedCycles = 0;
  cycleNanos = 1e9 / this.roscFreq;
  /** How much of the flash can be read in place: all of it, or none. */
  readableBytes = 0;
  running = false;
  cache = new Cache();
  /** @type {Profile | null} */
  profile = null;

  /**
   * @param {Flash} nor
   * @param {{seed: bigint, missCycles: number, warn: (text: string) => void}} options
   */
  constructor(nor, { seed, missCycles, warn }) {
    const time = new Clock();
    super(time);
    this.time = time;
    this.nor = nor;
    this.missCycles = missCycles;
    this.warn = warn;
    this.flashBytes = nor.bytes;
    this.flashHalves = new Uint16Array(nor.bytes.buffer);
    this.flashWords = new Int32Array(nor.bytes.buffer);
    this.ramHalves = new Uint16Array(this.sram.buffer);
    // Real RAM does not start as zeros.
    this.ramWords = new Int32Array(this.sram.buffer).fill(0xa5c3e187);

    this.rom = new Rom(this);
    this.peripherals[0x18000] = this.ssi = new Ssi((readable) => this.#setReadable(readable));
    this.peripherals[0x4000c] = this.resets = new Resets(() => this.clocks.periFreq > 0);
    this.peripherals[0x40050] = this.slices = new Pwm();
    this.peripherals[0x40058] = this.watchdog = new Watchdog();
    this.peripherals[0x40060] = new RandomBits(seed);
    this.peripherals[0x40034] = this.uart0 = new Uart(
      time,
      () => this.clkPeri,
      (raised) => this.setInterrupt(UART0_IRQ, raised),
    );
    correct(this);
    this.addClockListener((hertz) => (this.cycleNanos = 1e9 / hertz));
    this.updateClocks();
    this.#listenToComplaints();
  }

  /**
   * The base class calls this before there is any memory, so `rom.boot` starts the core instead.
   * The PWM of rp2040js is not used, but its counters run until it is reset.
   */
  reset() {
    this.pwm.reset();
  }

  #listenToComplaints() {
    /** @type {(part: string, message: string) => void} */
    const complain = (part, message) => {
      if (!message.startsWith("Unimplemented")) throw new Fault(message);
      // That register only shapes the edges on the wire.
      if (message.endsWith("IC_SDA_HOLD")) return;
      this.warn(`${part}: ${message.replace(/: 0x\w+$/, "")}`);
    };
    this.logger = {
      debug() {},
      info: (_, message) => (this.core.eventRegistered ||= message === "SEV"),
      warn: complain,
      error: complain,
    };
    this.onBreak = () => {
      throw new Fault("the program reached a breakpoint or an undefined instruction");
    };
  }

  /** Runs until something calls `stop`. */
  run() {
    const { core, time } = this;
    const { registers } = core;
    for (this.running = true; this.running;) {
      const address = registers[PC];
      const cycles = core.executeInstruction() + this.owedCycles;
      this.owedCycles = 0;
      this.awakeCycles += cycles;
      if (this.profile !== null) this.profile.addCycles(address, cycles);
      if (registers[SP] < this.lowestStack) this.lowestStack = registers[SP];
      const nanos = time.nanos + cycles * this.cycleNanos;
      if (nanos < time.due && !core.waiting) time.nanos = nanos;
      else this.#passTime(nanos);
    }
  }

  stop() {
    this.running = false;
  }

  /**
   * rp2040js would run a handler on waking even while interrupts are masked, and would sleep
   * through one that is pending already. So the sleeping is done here.
   * @param {number} nanos
   */
  #passTime(nanos) {
    const { core, time } = this;
    const sleeps = core.waiting;
    core.waiting = false;
    time.advanceTo(nanos);
    if (!sleeps) return;
    const deaf = core.PM && this.readUint16((core.PC & ~1) - 2) === WFE;
    while (this.running && (deaf || (core.pendingInterrupts & core.enabledInterrupts) === 0)) {
      if (time.due === Infinity) throw new Fault("the core sleeps, and nothing will wake it");
      time.advanceTo(time.due);
    }
  }

  /** @param {number} nanos For which the core is kept busy. */
  stall(nanos) {
    this.owedCycles += Math.round(nanos / this.cycleNanos);
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  ram(address, count) {
    const offset = address - RAM_START;
    if (offset < 0 || offset + count > RAM_BYTES) {
      throw new Fault(`the ${count} bytes at ${hex(address)} must be in RAM`);
    }
    return this.sram.subarray(offset, offset + count);
  }

  /** @param {boolean} readable */
  #setReadable(readable) {
    if (readable && this.rom.flushOwed) {
      throw new Fault("the flash went back to XIP mode before the ROM's FC had flushed the cache");
    }
    this.readableBytes = readable ? this.flashBytes.length : 0;
  }

  // The six accessors run for every instruction, so they serve RAM and cached flash themselves.

  /** @param {number} address */
  readUint32(address) {
    if ((address & 3) === 0) {
      const inRam = (address - RAM_START) >>> 0;
      if (inRam < RAM_BYTES) return this.ramWords[inRam >> 2];
      const inFlash = (address - FLASH_START) >>> 0;
      if (inFlash < this.readableBytes) {
        if (!this.cache.hits(inFlash)) this.#miss(inFlash, false);
        return this.flashWords[inFlash >> 2];
      }
    }
    return this.#read(address >>> 0, 4);
  }

  /** @param {number} address */
  readUint16(address) {
    if ((address & 1) === 0) {
      const inFlash = (address - FLASH_START) >>> 0;
      if (inFlash < this.readableBytes) {
        if (!this.cache.hits(inFlash)) this.#miss(inFlash, this.#isFetch(address));
        return this.flashHalves[inFlash >> 1];
      }
      const inRam = (address - RAM_START) >>> 0;
      if (inRam < RAM_BYTES) return this.ramHalves[inRam >> 1];
    }
    return this.#read(address >>> 0, 2) & 0xffff;
  }

  /** @param {number} address */
  readUint8(address) {
    const inRam = (address - RAM_START) >>> 0;
    if (inRam < RAM_BYTES) return this.sram[inRam];
    const inFlash = (address - FLASH_START) >>> 0;
    if (inFlash >= this.readableBytes) return this.#read(address >>> 0, 1) & 0xff;
    if (!this.cache.hits(inFlash)) this.#miss(inFlash, false);
    return this.flashBytes[inFlash];
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeUint32(address, value) {
    const inRam = (address - RAM_START) >>> 0;
    if (inRam < RAM_BYTES && (address & 3) === 0) this.ramWords[inRam >> 2] = value;
    else this.#write(address >>> 0, 4, value >>> 0);
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeUint16(address, value) {
    const inRam = (address - RAM_START) >>> 0;
    if (inRam < RAM_BYTES && (address & 1) === 0) this.ramHalves[inRam >> 1] = value;
    else this.#write(address >>> 0, 2, (value & 0xffff) * 0x10001);
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeUint8(address, value) {
    const inRam = (address - RAM_START) >>> 0;
    if (inRam < RAM_BYTES) this.sram[inRam] = value;
    else this.#write(address >>> 0, 1, (value & 0xff) * 0x1010101);
  }

  /**
   * rp2040js fetches both halves of an instruction before it moves the program counter.
   * @param {number} address
   */
  #isFetch(address) {
    return (address - (this.core.registers[PC] & ~1)) >>> 0 <= 2;
  }

  /**
   * @param {number} offset
   * @param {boolean} isCode
   */
  #miss(offset, isCode) {
    this.owedCycles += this.missCycles;
    if (isCode) this.codeMisses++;
    else this.dataMisses++;
    this.profile?.addMiss(this.core.registers[PC], FLASH_START + offset, isCode);
  }

  /**
   * @param {number} address
   * @param {number} size
   * @returns {number} The bytes asked for, in the low bits.
   */
  #read(address, size) {
    if (address & (size - 1)) {
      this.#countUnaligned(address, size);
      let value = 0;
      for (let at = 0; at < size; at++) value |= this.readUint8(address + at) << (8 * at);
      return value;
    }
    const shift = 8 * (address & 3);
    if (address >= FLASH_START && address < FLASH_START + 4 * FLASH_WINDOW) {
      return this.#readUncached(address) >> shift;
    }
    if (size === 2 && this.#isFetch(address)) {
      if (address < ROM_BYTES) return this.rom.fetch(address);
      throw new Fault(`the program counter left memory, for ${hex(address)}`);
    }
    this.resets.checkAwake(address);
    return super.readUint32(address & ~3) >> shift;
  }

  /** @param {number} address */
  #readUncached(address) {
    const offset = address % FLASH_WINDOW;
    if (offset >= this.readableBytes) {
      const why = this.readableBytes ? "beyond the flash" : "while the flash is not in XIP mode";
      throw new Fault(`${hex(address)} was read, ${why}`);
    }
    this.#miss(offset, false);
    return this.flashWords[offset >> 2];
  }

  /**
   * @param {number} address
   * @param {number} size
   * @param {number} word A narrow write to a register is repeated across the whole word.
   */
  #write(address, size, word) {
    if (address & (size - 1)) {
      this.#countUnaligned(address, size);
      for (let at = 0; at < size; at++) this.writeUint8(address + at, word >> (8 * at));
    } else if (address < FLASH_START + 4 * FLASH_WINDOW) {
      throw new Fault(`${hex(address)} was written, but it is not in RAM`);
    } else {
      this.resets.checkAwake(address);
      super.writeUint32(address & ~3, word);
    }
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #countUnaligned(address, size) {
    if (this.unalignedAccesses++ > 0) return;
    this.warn(`an unaligned access of ${size} bytes at ${hex(address)}, near ${hex(this.core.PC)}`);
  }
}
