// An RP2040 on rp2040js's own core, with the times of the flash chip, which rp2040js leaves out.
import { RP2040 } from 'rp2040js';

export const MS = 1e6; // the clock counts nanoseconds
const CYCLE = 8; // at 125 MHz
const MISS = 56 * CYCLE; // 28 clocks of the quad bus, which runs at half the CPU's rate
const SECTOR_ERASE = 45 * MS, PAGE_PROGRAM = 0.4 * MS; // typical of a W25Q16
const FLASH = 0x10000000, ROM_END = 0x4000, ROM_FUNCTIONS = 0x14;
const OSCILLATOR = 0x40060, RANDOM_BIT = 0x1c;

export class Chip {
  constructor(bootRom, flash, seed, onWrite) {
    const mcu = this.mcu = new RP2040();
    mcu.logger = {
      debug() {}, warn() {},
      // rp2040js only logs SEV. Without its event the SDK's sleep can miss a wake-up.
      info(_, message) { if (message === 'SEV') mcu.core.eventRegistered = true; },
      error(_, message) { throw new Error(message); },
    };
    mcu.onBreak = () => { throw new Error('the program stopped at a breakpoint'); };
    mcu.loadBootrom(new Uint32Array(new Uint8Array(bootRom).buffer));
    mcu.flash.set(flash);
    mcu.core.PC = FLASH;
    mcu.peripherals[OSCILLATOR].readUint32 = (offset) => {
      if (offset !== RANDOM_BIT) return 0xffffffff;
      seed = Math.imul(seed, 1664525) + 1013904223;
      return seed >>> 31;
    };
    this.stalled = 0; // nanoseconds that the current instruction has to wait
    this.wrote = false;
    this.cache = new Int32Array(2048); // 1024 sets of two 8-byte lines, the last used first
    this.#chargeCacheMisses();
    this.romFunctions = this.#flashFunctions(onWrite);
  }

  // Runs up to that time, or to the end of an erase or a program. Sleep takes no wall time.
  run(until) {
    const { core, clock } = this.mcu;
    this.wrote = false;
    while (clock.nanos < until && !this.wrote) {
      if (core.waiting && !(core.interruptsUpdated && core.checkForInterrupts())) {
        clock.tick(Math.min(clock.nextAlarm?.nanos ?? until, until) - clock.nanos);
        continue;
      }
      core.waiting = false;
      if (core.PC < ROM_END) this.#callRom();
      const nanos = core.executeInstruction() * CYCLE + this.stalled;
      this.stalled = 0;
      clock.tick(nanos);
    }
  }

  #callRom() {
    const { core } = this.mcu, action = this.romFunctions.get(core.PC & ~1);
    if (!action) return;
    action(...core.registers);
    core.PC = core.LR & ~1;
  }

  #chargeCacheMisses() {
    const { core } = this.mcu, { mcu, cache } = this;
    const touch = (address) => {
      if (address >>> 24 !== FLASH >>> 24) return;
      const line = address >> 3, set = (line & 1023) << 1;
      if (cache[set] === line) return;
      if (cache[set + 1] !== line) this.stalled += MISS;
      cache[set + 1] = cache[set];
      cache[set] = line;
    };
    core.readUint8 = (address) => { touch(address); return mcu.readUint8(address); };
    core.readUint16 = (address) => { touch(address); return mcu.readUint16(address); };
    core.readUint32 = (address) => { touch(address); return mcu.readUint32(address); };
  }

  // rp2040js has no flash chip behind its serial port, so these stand in for the boot ROM's calls.
  #flashFunctions(onWrite) {
    const { mcu } = this;
    const busy = (nanos) => {
      onWrite(mcu.clock.nanos, mcu.clock.nanos + nanos);
      this.stalled += nanos;
      this.wrote = true;
    };
    const actions = {
      IF() {}, EX() {}, CX() {},
      FC: () => this.cache.fill(0),
      RE(at, count) {
        mcu.flash.fill(0xff, at, at + count);
        busy(count / 4096 * SECTOR_ERASE);
      },
      RP(at, data, count) {
        for (let i = 0; i < count; i++) mcu.flash[at + i] &= mcu.readUint8(data + i);
        busy(count / 256 * PAGE_PROGRAM);
      },
    };
    const functions = new Map();
    for (let at = mcu.readUint16(ROM_FUNCTIONS); mcu.readUint16(at); at += 4) {
      const code = String.fromCharCode(mcu.readUint8(at), mcu.readUint8(at + 1));
      functions.set(mcu.readUint16(at + 2) & ~1, actions[code]);
    }
    return functions;
  }
}
