/** Draws the board on show as a picture, in whichever set it is. */
import type { Color, Scene } from "../go/protocol";
import { labelsOf, size, spotOf } from "./geometry";
import { colors } from "./scene";

/** In the board's units, which are the picture's pixels. */
const [margin, footer] = [40, 90];

const paints = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
];

export async function pictureOf(board: Element, scene: Scene, caption: string): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: size + 2 * margin,
    height: size + 2 * margin + footer,
  });
  const [pen, surface] = [canvas.getContext("2d"), board.querySelector(".surface")];
  if (!pen || !surface) throw new Error("there is nothing to draw with");
  const theme = getComputedStyle(board);
  pen.fillStyle = "#f8f2e6";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(margin, margin);
  pen.drawImage(await imageOf(surface), 0, 0, size, size);

  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  pen.font = `600 29px ${theme.getPropertyValue("--serif")}`;
  pen.fillStyle = theme.getPropertyValue("--inlay");
  for (const { text, x, y } of labelsOf(scene.variant)) pen.fillText(text, x, y);
  pen.font = `600 40px ${theme.getPropertyValue("--serif")}`;
  pen.fillStyle = "#33261a";
  pen.fillText(caption, size / 2, size + (margin + footer) / 2, size);
  for (const color of colors) drawStones(pen, board, scene, color);

  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!blob) throw new Error("the picture is empty");
  return blob;
}

/** An image has no style sheets, so each shape takes its paints along. */
async function imageOf(drawing: Element): Promise<HTMLImageElement> {
  const copy = drawing.cloneNode(true) as Element;
  const shapes = drawing.querySelectorAll("*");
  for (const [i, shape] of [...copy.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(shapes[i] ?? shape);
    for (const name of paints)
      if (!shape.hasAttribute(name)) shape.setAttribute(name, style.getPropertyValue(name));
  }
  for (const name of ["width", "height"]) copy.setAttribute(name, String(size));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

function drawStones(
  pen: CanvasRenderingContext2D,
  board: Element,
  scene: Scene,
  color: Color,
): void {
  const sample = board.querySelector<HTMLElement>(`.point > .stone.${color}`);
  if (!sample) return;
  const style = getComputedStyle(sample);
  const paint = (name: string) => style.getPropertyValue(`--${name}`);
  const r = (size / 2) * (Number.parseFloat(style.fontSize) / board.clientWidth);
  const rim = 2 * r * Number(paint("rim-width") || 0.014);
  for (const point of scene[color].board) {
    const { x, y } = spotOf(scene.variant, point);
    const dome = pen.createRadialGradient(x - r / 4, y - r / 3, 0, x - r / 4, y - r / 3, 1.4 * r);
    for (const [at, name] of [
      [0, "top"],
      [0.55, "body"],
      [1, "side"],
    ] as const)
      dome.addColorStop(at, paint(name));
    pen.beginPath();
    pen.arc(x, y, r - rim / 2, 0, 2 * Math.PI);
    pen.save();
    if (!paint("rim-width"))
      Object.assign(pen, {
        shadowColor: "#0008",
        shadowBlur: r / 4,
        shadowOffsetX: r / 10,
        shadowOffsetY: r / 6,
      });
    pen.fillStyle = dome;
    pen.fill();
    pen.restore();
    Object.assign(pen, { strokeStyle: paint("rim"), lineWidth: rim }).stroke();
  }
}
