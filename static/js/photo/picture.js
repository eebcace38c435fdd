// A chosen file, made ready to show and to send.

import { el } from "../dom.js";

const MOST_BYTES = 20 * 2 ** 20;
// The server reads no finer, and a phone's whole photo is slow to send.
const LONGEST_SIDE = 2400;
// A file of no more bytes than this is sent as it is.
const SENT_WHOLE = 2 ** 20;
const JPEG_QUALITY = 0.92;

/** `{ image, canvas }`: the base64 to send, and a canvas if this browser can draw the file. */
export async function openPicture(file) {
  const canvas = await drawn(file).catch(() => null);
  const sent = (canvas && file.size > SENT_WHOLE && (await jpeg(canvas))) || file;
  if (sent.size > MOST_BYTES) throw new Error("The picture is over 20 MB. Choose a smaller copy.");
  return { image: await base64(sent), canvas };
}

async function drawn(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = el("canvas", { width, height, role: "img", "aria-label": "Your picture" });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

const jpeg = (canvas) => new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));

export const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("The file could not be opened. Choose another."));
    reader.readAsDataURL(blob);
  });
