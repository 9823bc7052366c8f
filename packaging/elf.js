// Edits to 64-bit little-endian ELF files. postject rewrites the whole file, which on arm64 corrupts the symbol
// hash table so that no addon loads. Appending leaves every existing byte of code and data where it is.
const HEADER = { tableOffset: 0x20, count: 0x38 };
const ENTRY_SIZE = 56;
const [PT_LOAD, PT_DYNAMIC, PT_NOTE, PT_PHDR] = [1, 2, 4, 6];
const [DT_RPATH, DT_RUNPATH] = [15n, 29n];
const READ_ONLY = 4;
const LARGEST_PAGE = 0x10000;

const roundUp = (size, unit) => Math.ceil(size / unit) * unit;
const padded = (bytes) => Buffer.concat([bytes], roundUp(bytes.length, 4));

function segmentsOf(file) {
  if (file.toString('latin1', 0, 6) !== '\x7fELF\x02\x01')
    throw new Error('Not a 64-bit little-endian ELF file.');
  const number = (at) => Number(file.readBigUInt64LE(at));
  return Array.from({ length: file.readUInt16LE(HEADER.count) }, (_, index) => {
    const at = number(HEADER.tableOffset) + index * ENTRY_SIZE;
    return {
      bytes: file.subarray(at, at + ENTRY_SIZE),
      type: file.readUInt32LE(at),
      offset: number(at + 8),
      address: number(at + 16),
      memorySize: number(at + 40),
    };
  });
}

/** Gives a copy of the program that carries `data` in a note, mapped into memory when it runs. */
export function withNote(program, name, data) {
  const segments = segmentsOf(program);
  const loads = segments.filter(({ type }) => type === PT_LOAD);
  const base = loads[0].address - loads[0].offset;
  const memoryEnd = Math.max(...loads.map(({ address, memorySize }) => address + memorySize));
  // Older kernels find the table at the base address plus its place in the file, so the two must agree.
  const start = roundUp(Math.max(program.length, memoryEnd - base), LARGEST_PAGE);
  const entry = (type, offset, size, alignment) => {
    const bytes = Buffer.alloc(ENTRY_SIZE);
    bytes.writeUInt32LE(type, 0);
    bytes.writeUInt32LE(READ_ONLY, 4);
    const fields = [offset, base + offset, base + offset, size, size, alignment];
    fields.forEach((value, index) => bytes.writeBigUInt64LE(BigInt(value), 8 + 8 * index));
    return bytes;
  };

  const label = Buffer.from(`${name}\0`);
  const sizes = Buffer.from(Uint32Array.of(label.length, data.length, 0).buffer);
  const note = Buffer.concat([sizes, padded(label), padded(data)]);
  const tableSize = (segments.length + 2) * ENTRY_SIZE;
  const table = [
    ...segments.map(({ type, bytes }) => (type === PT_PHDR ? entry(PT_PHDR, start, tableSize, 8) : bytes)),
    entry(PT_LOAD, start, tableSize + note.length, LARGEST_PAGE),
    entry(PT_NOTE, start + tableSize, note.length, 4),
  ];
  const result = Buffer.concat([program, Buffer.alloc(start - program.length), ...table, note]);
  result.writeBigUInt64LE(BigInt(start), HEADER.tableOffset);
  result.writeUInt16LE(table.length, HEADER.count);
  return result;
}

/** A RUNPATH serves only a library's own dependencies. As an RPATH, it serves theirs too. */
export function withInheritedSearchPath(library) {
  const result = Buffer.from(library);
  const { offset, memorySize } = segmentsOf(result).find(({ type }) => type === PT_DYNAMIC);
  for (let at = offset; at < offset + memorySize; at += 16) {
    if (result.readBigUInt64LE(at) === DT_RUNPATH) result.writeBigUInt64LE(DT_RPATH, at);
  }
  return result;
}
