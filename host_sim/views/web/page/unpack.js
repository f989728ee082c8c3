// The files that this page carries.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */

/** @returns {Promise<Files>} */
async function unpack() {
  const zipped = await (await fetch(`data:;base64,${CONTENTS}`)).blob();
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const all = new Uint8Array(await new Response(stream).arrayBuffer());
  /** @type {Files} */
  const files = {};
  let at = 0;
  for (const [name, size] of Object.entries(SIZES)) {
    files[name] = all.subarray(at, at + size);
    at += size;
  }
  return files;
}

/** A URL for that content, valid within this page. @param {BlobPart} content @param {string} type */
const blobUrl = (content, type) => URL.createObjectURL(new Blob([content], { type }));
