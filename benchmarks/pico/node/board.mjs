// The chip with its pads and pixels, driven by a line of JSON for each line that it answers with.
//
//   node board.mjs BOOT_ROM FLASH SEED PIXEL_PIN PAD_ADDRESS...
//   in:  {"until": ms, "contacts": [[ms, address, mask of the two pins, closed], ...]}
//   out: {"now": ms, "frames": [[ms, hex]], "reads": [[ms, address]], "writes": [[ms, ms]]}
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Chip, MS } from './chip.mjs';

const I2C_BIT = MS / 100; // at 100 kHz
const LONGEST_ZERO = 550, LATCH = 50_000; // nanoseconds on the LED wire

const [bootRom, flash, ...numbers] = process.argv.slice(2);
const [seed, pixelPin, ...addresses] = numbers.map(Number);
const frames = [], reads = [], writes = [];
const chip = new Chip(readFileSync(bootRom), readFileSync(flash), seed, (start, end) => {
  writes.push([start / MS, end / MS]);
});
const { clock, gpio, i2c } = chip.mcu;

const wire = { bytes: Buffer.alloc(4096), bits: 0, rose: 0, fell: 0 };
function latch() {
  if (!wire.bits || wire.rose > wire.fell || clock.nanos - wire.fell < LATCH) return;
  frames.push([wire.fell / MS, wire.bytes.toString('hex', 0, wire.bits >> 3)]);
  wire.bits = 0;
}
gpio[pixelPin].addListener((level) => {
  if (level === 1) {
    latch();
    wire.rose = clock.nanos;
  } else if (wire.rose > wire.fell) {
    wire.fell = clock.nanos;
    const at = wire.bits++ >> 3;
    wire.bytes[at] = wire.bytes[at] << 1 | wire.fell - wire.rose > LONGEST_ZERO;
  }
});

// A PCF8574's pin is low if it drives low, or if a closed key joins it to one that does.
const pads = new Map(addresses.map((at) => [at, { port: 0xff, contacts: [], closed: new Set() }]));
function read({ port, contacts, closed }) {
  while (contacts[0]?.at <= clock.nanos) {
    const contact = contacts.shift();
    closed[contact.closed ? 'add' : 'delete'](contact.pins);
  }
  for (const pins of closed) if (~port & pins) port &= ~pins;
  return port;
}
for (const bus of i2c) {
  let address;
  bus.onConnect = (to) => {
    address = to;
    chip.stalled += 11 * I2C_BIT; // with the start and the stop
    bus.completeConnect(pads.has(address));
  };
  bus.onWriteByte = (port) => {
    chip.stalled += 9 * I2C_BIT;
    pads.get(address).port = port;
    bus.completeWrite(true);
  };
  bus.onReadByte = () => {
    chip.stalled += 9 * I2C_BIT;
    reads.push([clock.nanos / MS, address]);
    bus.completeRead(read(pads.get(address)));
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { until, contacts } = JSON.parse(line);
  for (const [at, address, pins, closed] of contacts) {
    pads.get(address).contacts.push({ at: at * MS, pins, closed });
  }
  chip.run(Math.ceil(until * MS));
  latch();
  console.log(JSON.stringify({ now: clock.nanos / MS, frames, reads, writes }));
  frames.length = reads.length = writes.length = 0;
}
